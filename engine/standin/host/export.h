#pragma once

// An operator is linked into one program here, so nothing needs exporting.
#define OPBASE_API
#define FMK_FUNC_HOST_VISIBILITY
#define FMK_FUNC_DEV_VISIBILITY
#define VAR_UNUSED __attribute__((unused))
