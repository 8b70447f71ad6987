format: 1
scheme: more-roles
extends: roles
labels: [time]
