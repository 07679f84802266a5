#pragma once

#include "add_bias_tiling_data.h"
#include "kernel_operator.h"

using namespace AscendC;

template <class T, bool wholeRows>
class AddBias
{
public:
    __aicore__ inline void Run(GM_ADDR x, GM_ADDR bias, GM_ADDR y, const AddBiasTilingData& plan)
    {
        pipe.InitBuffer(xQueue, 2, plan.tileLength * sizeof(T));
        pipe.InitBuffer(yQueue, 2, plan.tileLength * sizeof(T));
        pipe.InitBuffer(biasQueue, 1, plan.tileLength * sizeof(T));
        const uint64_t first = GetBlockIdx() * plan.rowsPerCore;
        const uint64_t end = min(first + plan.rowsPerCore, plan.rows);
        for (uint64_t column = 0; column < plan.columns; column += plan.tileLength) {
            const uint32_t length =
                wholeRows ? plan.columns : min<uint64_t>(plan.tileLength, plan.columns - column);
            LocalTensor<T> scaled = Load(biasQueue, bias, column, length);
            Muls(scaled, scaled, static_cast<T>(plan.scale), length);
            for (uint64_t row = first; row < end; ++row)
                AddToRow(x, y, row * plan.columns + column, scaled, length);
            biasQueue.FreeTensor(scaled);
        }
    }

private:
    template <class Queue>
    __aicore__ inline LocalTensor<T> Load(Queue& queue, GM_ADDR from, uint64_t at, uint32_t length)
    {
        GlobalTensor<T> source;
        source.SetGlobalBuffer(reinterpret_cast<__gm__ T*>(from) + at);
        LocalTensor<T> tile = queue.template AllocTensor<T>();
        DataCopyPad(tile, source, DataCopyExtParams(1, length * sizeof(T), 0, 0, 0), {});
        queue.EnQue(tile);
        return queue.template DeQue<T>();
    }

    __aicore__ inline void AddToRow(GM_ADDR x, GM_ADDR y, uint64_t at, const LocalTensor<T>& bias,
                                    uint32_t length)
    {
        LocalTensor<T> tile = Load(xQueue, x, at, length);
        LocalTensor<T> sum = yQueue.AllocTensor<T>();
        Add(sum, tile, bias, length);
        xQueue.FreeTensor(tile);
        yQueue.EnQue(sum);

        GlobalTensor<T> target;
        target.SetGlobalBuffer(reinterpret_cast<__gm__ T*>(y) + at);
        sum = yQueue.DeQue<T>();
        DataCopyPad(target, sum, DataCopyExtParams(1, length * sizeof(T), 0, 0, 0));
        yQueue.FreeTensor(sum);
    }

    TPipe pipe;
    TQue<TPosition::VECIN, 2> xQueue;
    TQue<TPosition::VECIN, 1> biasQueue;
    TQue<TPosition::VECOUT, 2> yQueue;
};
