format: 1
scheme: gr-ne
extends: gr
description: Grammatical Relations without the relations inside names
