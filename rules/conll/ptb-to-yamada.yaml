format: 1
name: yamada
description: Unlabelled dependencies from the head table alone
from: ptb
to: yamada
include: [yamada-heads]
