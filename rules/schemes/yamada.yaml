format: 1
scheme: yamada
extends: collins
description: Unlabelled dependency trees, by the head table of Yamada and Matsumoto (2003)
