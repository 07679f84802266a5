// What every source of an operator gets from the vendor's `register` headers. It is precompiled
// once and put before each source. The other stand-ins come only where a source includes them,
// since operators use the same names for things of their own.
// (No `#pragma once`: a compiler warns of it in the file that it precompiles.)

// Lets an operator give its own value where it would ask the SDK.
#define OPWRIGHT_STANDIN 1

// The vendor's headers bring these in, and operators rely on that.
#include <algorithm>
#include <array>
#include <atomic>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <set>
#include <sstream>
#include <unordered_map>
#include <unordered_set>

// Not <cstdlib>: only this makes the global `abs` take a float or a long.
#include <stdlib.h>

#include "definition.h"
#include "overflow.h"
#include "registry.h"
#include "secure_c.h"
#include "tiling_data.h"

// They put these into the global namespace too.
using std::map;
using std::string;
using std::vector;
