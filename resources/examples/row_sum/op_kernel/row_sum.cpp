// This kernel declares no type, so its channel follows from the APIs that it calls.
#include "kernel_operator.h"

using namespace AscendC;
using T = DTYPE_X;

extern "C" __global__ __aicore__ void row_sum(GM_ADDR x, GM_ADDR y, GM_ADDR workspace,
                                              GM_ADDR tiling)
{
    GET_TILING_DATA(plan, tiling);
    const uint32_t rowBytes = (plan.columns * sizeof(T) + 31) / 32 * 32;
    GlobalTensor<T> input;
    GlobalTensor<T> output;
    input.SetGlobalBuffer(reinterpret_cast<__gm__ T*>(x));
    output.SetGlobalBuffer(reinterpret_cast<__gm__ T*>(y));

    TPipe pipe;
    TQue<QuePosition::VECIN, 2> rowQueue;
    TQue<QuePosition::VECOUT, 1> sumQueue;
    pipe.InitBuffer(rowQueue, 2, plan.rowsPerTile * rowBytes);
    pipe.InitBuffer(sumQueue, 1, plan.rowsPerTile * rowBytes);

    const uint64_t first = GetBlockIdx() * plan.rowsPerCore;
    const uint64_t end = min(first + plan.rowsPerCore, plan.rows);
    for (uint64_t row = first; row < end; row += plan.rowsPerTile) {
        const uint32_t rows = min(plan.rowsPerTile, end - row);
        LocalTensor<T> tile = rowQueue.AllocTensor<T>();
        DataCopyPad(tile, input[row * plan.columns],
                    DataCopyExtParams(rows, plan.columns * sizeof(T), 0, 0, 0), {});
        rowQueue.EnQue(tile);

        tile = rowQueue.DeQue<T>();
        LocalTensor<T> sums = sumQueue.AllocTensor<T>();
        for (uint32_t index = 0; index < rows; ++index) {
            const LocalTensor<T> values = tile[index * rowBytes / sizeof(T)];
            ReduceSum(sums[index], values, values, plan.columns);
        }
        rowQueue.FreeTensor(tile);
        sumQueue.EnQue(sums);

        sums = sumQueue.DeQue<T>();
        DataCopyPad(output[row], sums, DataCopyExtParams(1, rows * sizeof(T), 0, 0, 0));
        sumQueue.FreeTensor(sums);
    }
}
