#include "tiling_case_executor.h"

#include <gtest/gtest.h>

static gert::TilingContextPara caseOf(int64_t rows, int64_t columns, int64_t biasLength)
{
    const gert::StorageShape x = {{rows, columns}, {rows, columns}};
    const gert::StorageShape bias = {{biasLength}, {biasLength}};
    return {"AddBias",
            {{x, ge::DT_FLOAT16, ge::FORMAT_ND}, {bias, ge::DT_FLOAT16, ge::FORMAT_ND}},
            {{x, ge::DT_FLOAT16, ge::FORMAT_ND}},
            {{"scale", Ops::Math::AnyValue::CreateFrom<float>(0.0F)}},
            nullptr,
            48,
            196608};
}

TEST(AddBiasTiling, wholeRows)
{
    // Three rows for each core, and a row is padded from 1,000 to 1,008 elements.
    ExecuteTestCase(caseOf(100, 1000, 1000), ge::GRAPH_SUCCESS, 0, "100 1000 3 1008 ", {0});
}

TEST(AddBiasTiling, splitRows)
{
    TilingInfo info;
    ASSERT_TRUE(ExecuteTiling(caseOf(8, 50000, 50000), info));
    EXPECT_EQ(info.tilingKey, 1);
    EXPECT_EQ(info.blockNum, 8U);
}

TEST(AddBiasTiling, wrongBias)
{
    ExecuteTestCase(caseOf(8, 64, 8), ge::GRAPH_FAILED);
}
