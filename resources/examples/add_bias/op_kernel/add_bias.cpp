#include "add_bias.h"
#include "add_bias_tiling_key.h"

template <uint32_t mode>
__global__ __aicore__ void add_bias(GM_ADDR x, GM_ADDR bias, GM_ADDR y, GM_ADDR workspace,
                                    GM_ADDR tiling)
{
    KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_AIV_ONLY);
    REGISTER_TILING_DEFAULT(AddBiasTilingData);
    GET_TILING_DATA_WITH_STRUCT(AddBiasTilingData, plan, tiling);
    AddBias<DTYPE_X, mode == ADD_BIAS_WHOLE_ROWS> kernel;
    kernel.Run(x, bias, y, plan);
}
