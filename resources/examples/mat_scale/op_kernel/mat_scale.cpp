// The vendor's script calls this a vector kernel. Its header shows that it needs the cube too.
#include "mat_scale.h"

extern "C" __global__ __aicore__ void mat_scale(GM_ADDR a, GM_ADDR b, GM_ADDR y, GM_ADDR workspace,
                                                GM_ADDR tiling)
{
    GET_TILING_DATA(plan, tiling);
    TPipe pipe;
    MatScale kernel;
    REGIST_MATMUL_OBJ(&pipe, GetSysWorkSpacePtr(), kernel.product);
    kernel.Run(pipe, a, b, y, plan);
}
