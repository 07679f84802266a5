// Holds the headers to the project's warnings. It is no part of a kernel's program.
#include "ascend950/all.h"
#include "utilities.h"
