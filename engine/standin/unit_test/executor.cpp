#include "executor.h"

#include "standin/protocol/wire.h"

#include <algorithm>
#include <cstdio>
#include <sstream>

namespace standin::unit_test {
namespace {

using Parameters = gert::TilingContextPara;

constexpr int64_t maxConstantBytes = int64_t{1} << 20;

std::string extentsJson(const gert::Shape& shape)
{
    std::vector<int64_t> extents(shape.GetDimNum());
    for (size_t axis = 0; axis < extents.size(); ++axis)
        extents[axis] = shape.GetDim(axis);
    return jsonNumbers(extents);
}

std::string hexJson(const void* bytes, int64_t size)
{
    std::string text;
    for (int64_t at = 0; at < size; ++at) {
        char digits[3];
        std::snprintf(digits, sizeof digits, "%02x", static_cast<const uint8_t*>(bytes)[at]);
        text += digits;
    }
    return '"' + text + '"';
}

std::string tensorJson(const Parameters::TensorDescription& tensor)
{
    const gert::Shape& shape = tensor.shape_.GetStorageShape();
    std::string json = "{\"shape\":" + extentsJson(shape) + ",\"dtype\":"
        + std::to_string(tensor.dtype_) + ",\"format\":" + std::to_string(tensor.format_);
    if (shape != tensor.shape_.GetOriginShape())
        json += ",\"originShape\":" + extentsJson(tensor.shape_.GetOriginShape());
    if (tensor.isConst_ && tensor.constValue_ != nullptr) {
        const int64_t size =
            std::min(ge::GetSizeInBytes(shape.GetShapeSize(), tensor.dtype_), maxConstantBytes);
        json += ",\"constHex\":" + hexJson(tensor.constValue_, size);
    }
    return json + '}';
}

size_t record(const Parameters& test)
{
    const auto attributeJson = [](const Parameters::OpAttr& attribute) {
        return "{\"name\":" + jsonString(attribute.attrName_) + ',' + attribute.attr_.json + '}';
    };
    std::string json = "{\"opType\":" + jsonString(test.opName_)
        + ",\"inputs\":" + jsonList(test.inputTensorDesc_, tensorJson)
        + ",\"outputs\":" + jsonList(test.outputTensorDesc_, tensorJson)
        + ",\"attrs\":" + jsonList(test.attrs_, attributeJson)
        + ",\"cores\":" + std::to_string(test.coreNum_) + ",\"ub\":" + std::to_string(test.ubSize_)
        + ",\"tilingCap\":" + std::to_string(test.tilingDataSize_);
    if (!test.inputInstanceNum_.empty())
        json += ",\"irInstances\":" + jsonNumbers(test.inputInstanceNum_);
    if (const CompileInfoPointer& info = test.compileInfo_;
        info.address != nullptr && info.size > 0 && info.size <= wire::maxCompileInfoBytes)
        json += ",\"compileInfoHex\":" + hexJson(info.address, static_cast<int64_t>(info.size));
    return recordCase(json + '}');
}

/// Records the case, with its status and workspaces.
size_t recordOutcome(const Parameters& test, ge::graphStatus status,
                     const std::vector<size_t>& workspaces)
{
    const size_t number = record(test);
    expect(number, "ok", status == ge::GRAPH_SUCCESS ? "true" : "false");
    if (status == ge::GRAPH_SUCCESS && !workspaces.empty())
        expect(number, "workspaces", jsonNumbers(workspaces));
    return number;
}

} // namespace
} // namespace standin::unit_test

using namespace standin::unit_test;

void ExecuteTestCase(const gert::TilingContextPara& test, ge::graphStatus status, uint64_t key,
                     const std::string& words, const std::vector<size_t>& workspaces)
{
    const size_t number = recordOutcome(test, status, workspaces);
    if (status != ge::GRAPH_SUCCESS)
        return;
    expect(number, "tilingKey", std::to_string(key));
    if (words != EMPTY_EXPECT_TILING_DATA)
        expect(number, "tilingData", jsonString(words));
}

void ExecuteTestCase(const gert::TilingContextPara& test, ge::graphStatus status, uint64_t key,
                     const std::vector<size_t>& workspaces)
{
    ExecuteTestCase(test, status, key, EMPTY_EXPECT_TILING_DATA, workspaces);
}

void ExecuteTestCaseForEle(const gert::TilingContextPara& test, ge::graphStatus status,
                           bool checksKey, uint64_t key, bool checksFields,
                           const std::string& fields, const std::vector<size_t>& workspaces)
{
    const size_t number = recordOutcome(test, status, workspaces);
    if (status == ge::GRAPH_SUCCESS && checksKey)
        expect(number, "tilingKey", std::to_string(key));
    std::istringstream reader(fields);
    int64_t first = 0;
    int32_t low = 0;
    int32_t high = 0;
    std::string rest;
    if (status == ge::GRAPH_SUCCESS && checksFields
        && std::getline(reader >> first >> low >> high, rest)) {
        const int64_t second = high * (int64_t{1} << 32) + static_cast<uint32_t>(low);
        expect(number, "tilingDataStart",
               jsonString(std::to_string(first) + ' ' + std::to_string(second) + rest));
    }
}

bool ExecuteTiling(const gert::TilingContextPara& test, TilingInfo& info)
{
    watch(info, record(test));
    return true;
}
