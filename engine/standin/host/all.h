// Every stand-in, precompiled once and put before each source of an operator.
// (No `#pragma once`: a compiler warns of it in the file that it precompiles.)

// Lets an operator give its own value where it would ask the SDK.
#define OPWRIGHT_STANDIN 1

// The vendor's headers bring these in, and operators rely on that.
#include <algorithm>
#include <array>
#include <cfloat>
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

#include "absent.h"
#include "arithmetic.h"
#include "definition.h"
#include "registry.h"
#include "secure_c.h"
#include "tiling_class.h"
#include "tiling_data.h"
#include "tiling_key.h"
#include "utilities.h"

// They put these into the global namespace too.
using std::map;
using std::string;
using std::vector;
