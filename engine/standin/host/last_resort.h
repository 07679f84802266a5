#pragma once

// The vendor's headers include each other in more ways than the stand-ins do, and differently in
// each release. A source that fails for want of one of these names gets them all on a second try.

#include "arithmetic.h"
#include "log.h"
#include "platform_queries.h"
#include "shapes.h"
#include "tiling_key.h"

#if __has_include(<tiling/tiling_api.h>)
#include <tiling/tiling_api.h>
#endif
