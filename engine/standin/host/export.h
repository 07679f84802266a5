#pragma once

// An operator is linked into one program here, so nothing needs exporting.
#define OPBASE_API
