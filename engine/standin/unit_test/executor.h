#pragma once

#include "parameters.h"

// Tests rely on the vendor's header for this.
using namespace std;

inline const std::string EMPTY_EXPECT_TILING_DATA = "EMPTY_EXPECT_TILING_DATA";

void ExecuteTestCase(const gert::TilingContextPara& test, ge::graphStatus status = ge::GRAPH_FAILED,
                     uint64_t key = 0, const std::string& words = "",
                     const std::vector<size_t>& workspaces = {});
void ExecuteTestCase(const gert::TilingContextPara& test, ge::graphStatus status, uint64_t key,
                     const std::vector<size_t>& workspaces);
/// `fields` are those of atvoss's elementwise struct, whose second and third have 32 bits.
void ExecuteTestCaseForEle(const gert::TilingContextPara& test, ge::graphStatus status,
                           bool checksKey, uint64_t key, bool checksFields,
                           const std::string& fields, const std::vector<size_t>& workspaces);
bool ExecuteTiling(const gert::TilingContextPara& test, TilingInfo& info);
