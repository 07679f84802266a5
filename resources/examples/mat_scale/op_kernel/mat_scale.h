#pragma once

#include "kernel_operator.h"
#include "lib/matmul_intf.h"

using namespace AscendC;

struct MatScale
{
    using Operand = MatmulType<TPosition::GM, CubeFormat::ND, half>;
    using Tile = MatmulType<TPosition::VECIN, CubeFormat::ND, float>;
    Matmul<Operand, Operand, Tile> product;

    __aicore__ inline void Run(TPipe& pipe, GM_ADDR a, GM_ADDR b, GM_ADDR y,
                               const MatScaleTilingData& plan)
    {
        const uint64_t row = plan.firstRow[GetBlockIdx()];
        GlobalTensor<half> left;
        GlobalTensor<half> right;
        GlobalTensor<float> output;
        left.SetGlobalBuffer(reinterpret_cast<__gm__ half*>(a) + row * plan.whole.k);
        right.SetGlobalBuffer(reinterpret_cast<__gm__ half*>(b));
        output.SetGlobalBuffer(reinterpret_cast<__gm__ float*>(y) + row * plan.whole.n);
        product.SetSingleShape(plan.perCore.m, plan.perCore.n, plan.perCore.k);
        product.SetTensorA(left);
        product.SetTensorB(right, plan.transposed);

        TQue<TPosition::VECOUT, 1> queue;
        pipe.InitBuffer(queue, 1, plan.tileLength * sizeof(float));
        for (uint64_t done = 0; product.Iterate(); done += plan.tileLength) {
            LocalTensor<float> tile = queue.AllocTensor<float>();
            product.GetTensorC(tile, false, true);
            Muls(tile, tile, plan.scale, plan.tileLength);
            queue.EnQue(tile);
            tile = queue.DeQue<float>();
            DataCopy(output[done], tile, plan.tileLength);
            queue.FreeTensor(tile);
        }
        product.End();
    }
};
