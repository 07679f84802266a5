// What "kernel_operator.h" declares on a 950. It is precompiled, and comes before its kernels.
#ifndef STANDIN_KERNEL_ASCEND950_ALL_H
#define STANDIN_KERNEL_ASCEND950_ALL_H

#include "../all.h"
#include "../reg/arithmetic.h"
#include "../reg/arrange.h"
#include "../reg/cast.h"
#include "../reg/loads.h"
#include "../reg/masks.h"
#include "../reg/reduce.h"
#include "../reg/stores.h"
#include "../simt/atomics.h"
#include "../simt/conversions.h"
#include "../simt/functions.h"
#include "../simt/warp.h"
#include "algorithms.h"
#include "copy.h"
#include "system.h"
#include "vector.h"

#endif
