format: 1
scheme: sd-ccprocessed
extends: sd
description: Collapsed Stanford Dependencies, with relations shared out over conjuncts
