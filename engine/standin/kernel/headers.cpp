// Holds the headers to the project's warnings. It is no part of a kernel's program.
#include "all.h"
#include "utilities.h"
