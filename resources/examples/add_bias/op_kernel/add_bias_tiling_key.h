#pragma once

#include "ascendc/host_api/tiling/template_argument.h"

#define ADD_BIAS_WHOLE_ROWS 0
#define ADD_BIAS_SPLIT_ROWS 1

// Where a row fits one tile, the kernel loads the bias only once.
ASCENDC_TPL_ARGS_DECL(AddBias,
                      ASCENDC_TPL_UINT_DECL(mode, ASCENDC_TPL_1_BW, ASCENDC_TPL_UI_LIST,
                                            ADD_BIAS_WHOLE_ROWS, ADD_BIAS_SPLIT_ROWS));

ASCENDC_TPL_SEL(ASCENDC_TPL_ARGS_SEL(
    ASCENDC_TPL_UINT_SEL(mode, ASCENDC_TPL_UI_LIST, ADD_BIAS_WHOLE_ROWS, ADD_BIAS_SPLIT_ROWS)));
