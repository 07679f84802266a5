// Tiling key 1 waits for all cores, so it is launched as a mixed kernel with no cube cores.
#include "kernel_operator.h"

using namespace AscendC;

extern "C" __global__ __aicore__ void pad_rows(__gm__ uint8_t* x, __gm__ uint8_t* y,
                                               __gm__ uint8_t* workspace, __gm__ uint8_t* tiling)
{
    KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_AIV_ONLY);
    KERNEL_TASK_TYPE(1, KERNEL_TYPE_MIX_AIV_1_0);
    GET_TILING_DATA(plan, tiling);
    GlobalTensor<float> input;
    GlobalTensor<float> output;
    input.SetGlobalBuffer(reinterpret_cast<__gm__ float*>(x));
    output.SetGlobalBuffer(reinterpret_cast<__gm__ float*>(y));

    const uint32_t padded = plan.padLeft + plan.rowLength + plan.padRight;
    TPipe pipe;
    TBuf<TPosition::VECCALC> buffer;
    pipe.InitBuffer(buffer, padded * sizeof(float));
    const LocalTensor<float> line = buffer.Get<float>();

    const uint64_t first = GetBlockIdx() * plan.split.rowsPerCore;
    const uint64_t end = min<uint64_t>(first + plan.split.rowsPerCore, plan.rows);
    for (uint64_t row = first; row < end; ++row) {
        Duplicate(line, plan.padValue, padded);
        PipeBarrier<PIPE_ALL>();
        for (int64_t column = 0; column < padded; ++column) {
            const int64_t from = column - plan.padLeft;
            const int64_t nearest = min<int64_t>(max<int64_t>(from, 0), plan.rowLength - 1);
            if (from == nearest || plan.mode == 1)
                line.SetValue(column, input.GetValue(row * plan.rowLength + nearest));
        }
        PipeBarrier<PIPE_ALL>();
        // The mistake on purpose: this copy moves only whole blocks of 32 bytes.
        DataCopy(output[row * padded], line, padded);
        PipeBarrier<PIPE_ALL>();
    }
    if (TILING_KEY_IS(0))
        return;
    if (TILING_KEY_IS(1))
        SyncAll();
}
