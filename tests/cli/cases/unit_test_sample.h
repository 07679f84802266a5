#pragma once

#include <string>

// In a header of their own, since moc cannot read such raw strings.
namespace opwright::test {

inline const std::string unitTestsOfEveryKind = R"(#include <gtest/gtest.h>
#include "tiling_case_executor.h"
int helper();
using Value = Ops::Math::AnyValue;
static gert::TilingContextPara para(int64_t n) {
    static int32_t axes[] = {1, -1};
    return gert::TilingContextPara("Op",
        {{{{n}, {n, 16}}, ge::DT_BF16, ge::FORMAT_NCHW}, {{{2}, {2}}, ge::DT_INT32, ge::FORMAT_ND, true, axes}}, {},
        {{"mode", Value::CreateFrom<std::string>("a\"b")}, {"top", Value::CreateFrom<float>(INFINITY)},
         {"rates", Value::CreateFrom<std::vector<float>>({0.1F})}});
}
class Table : public testing::TestWithParam<int> {
protected:
    static void SetUpTestCase() { std::cout << "noise" << std::endl; }
};
TEST_P(Table, each) { ExecuteTestCase(para(GetParam()), ge::GRAPH_SUCCESS, 18446744073709551614UL, std::vector<size_t>{32}); }
INSTANTIATE_TEST_SUITE_P(All, Table, testing::Values(3, helper()));
TEST(Op, refused) { TilingInfo info; const bool ok = ExecuteTiling(para(0), info); EXPECT_FALSE(ok) << "why"; }
TEST(Op, compared) {
    TilingInfo a, b;
    ExecuteTiling(para(1), a);
    ExecuteTiling(para(2), b);
    EXPECT_EQ(a.tilingKey, b.tilingKey);
    EXPECT_EQ(5, a.blockNum);
}
TEST(Op, elementwise) { ExecuteTestCaseForEle(para(4), ge::GRAPH_SUCCESS, false, 9, true, "8 1 2 64 ", {}); }
TEST(Op, crashes) { abort(); }
TEST(Op, other) { EXPECT_EQ(helper(), 7); }
TEST(Op, DISABLED_off) { ExecuteTestCase(para(9)); })";

/// Name, shape and `expect`. 2 * 2^32 + 1 holds the two 32-bit fields.
inline const std::string casesOfEveryKind = R"(Op.refused [0] {"ok":false}
Op.compared [1] {"blockDim":5}
Op.compared [2] {}
Op.elementwise [4] {"ok":true,"tilingDataStart":"8 8589934593 64 "}
Table.each/0 [3] {"ok":true,"workspaces":[32],"tilingKey":18446744073709551614}
Table.each/1 [7] {"ok":true,"workspaces":[32],"tilingKey":18446744073709551614}
)";

inline constexpr std::string_view operatorWithCompileInfo = R"(
struct Info { uint32_t blocks; };
static ge::graphStatus Parse(gert::TilingParseContext* context) {
    context->GetCompiledInfo<Info>()->blocks = 3;
    return ge::GRAPH_SUCCESS;
}
static ge::graphStatus Tile(gert::TilingContext* context) {
    return context->SetBlockDim(context->GetCompileInfo<Info>()->blocks);
}
IMPL_OP_OPTILING(Op).Tiling(Tile).TilingParse<Info>(Parse);
)";

inline constexpr std::string_view testWithCompileInfo = R"(#include <gtest/gtest.h>
#include "tiling_case_executor.h"
TEST(Op, info) {
    struct Info { uint32_t blocks; } info{7};
    gert::TilingContextPara test("Op", {{{{4}, {4}}, ge::DT_FLOAT, ge::FORMAT_ND}}, {}, &info);
    ExecuteTestCase(test, ge::GRAPH_SUCCESS, 0, EMPTY_EXPECT_TILING_DATA, {});
}
)";

} // namespace opwright::test
