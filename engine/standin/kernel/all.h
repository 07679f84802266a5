// What "kernel_operator.h" declares. It is precompiled, and comes before every kernel.
#ifndef STANDIN_KERNEL_ALL_H
#define STANDIN_KERNEL_ALL_H

#include "arithmetic.h"
#include "arrange.h"
#include "cast.h"
#include "copy.h"
#include "functions.h"
#include "internals.h"
#include "operators.h"
#include "pipe.h"
#include "reduce.h"
#include "scalar.h"
#include "select.h"
#include "sort.h"
#include "system.h"
#include "tiling.h"

#endif
