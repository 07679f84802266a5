// The functions of the stand-in headers that concern neither definitions nor the platform.
#include "standin/host/tiling_key.h"
#include "standin/host/utilities.h"

namespace ge {
namespace {

struct DtypeFacts
{
    DataType dtype;
    int bits;
    const char* name;
};
constexpr DtypeFacts dtypeFacts[] = {STANDIN_DTYPES(STANDIN_DTYPE_BITS)};
constexpr std::pair<Format, const char*> formatNames[] = {STANDIN_FORMATS(STANDIN_FORMAT_NAME)};

DtypeFacts factsOf(DataType dtype)
{
    for (const DtypeFacts& facts : dtypeFacts) {
        if (facts.dtype == dtype)
            return facts;
    }
    return {dtype, 0, "UNDEFINED"};
}

} // namespace

int GetSizeByDataType(DataType dtype)
{
    const int bits = factsOf(dtype).bits;
    if (bits == 0)
        return -1;
    return bits % 8 == 0 ? bits / 8 : kDataTypeSizeBitOffset + bits;
}

int64_t GetSizeInBytes(int64_t elements, DataType dtype)
{
    int64_t bits = factsOf(dtype).bits;
    if (bits == 0 || elements < 0 || __builtin_mul_overflow(bits, elements, &bits))
        return -1;
    return bits / 8 + (bits % 8 != 0 ? 1 : 0);
}

const char* GetFormatName(Format format)
{
    for (const auto& [known, name] : formatNames) {
        if (known == format)
            return name;
    }
    return "UNKNOWN";
}

bool TypeUtils::GetDataTypeLength(DataType dtype, uint32_t& length)
{
    const int size = GetSizeByDataType(dtype);
    if (size > 0)
        length = static_cast<uint32_t>(size);
    return size > 0;
}

std::string TypeUtils::DataTypeToSerialString(DataType dtype)
{
    return factsOf(dtype).name;
}

} // namespace ge

std::string Ops::Base::ToString(const gert::Shape& shape)
{
    std::string text = "[";
    for (size_t axis = 0; axis < shape.GetDimNum(); ++axis)
        text += (axis == 0 ? "" : ", ") + std::to_string(shape[axis]);
    return text + "]";
}

bool Ops::Base::GetConstIntToShape(const gert::ExtendedKernelContext* context, int64_t input,
                                   gert::Shape& values)
{
    const gert::Tensor* tensor = context->GetInputTensor(static_cast<size_t>(input));
    if (tensor == nullptr || tensor->data == nullptr)
        return false;
    const auto take = [&](const auto* numbers) {
        values.SetScalar();
        for (int64_t index = 0; index < tensor->GetShapeSize(); ++index)
            values.AppendDim(static_cast<int64_t>(numbers[index]));
        return true;
    };
    switch (tensor->dtype) {
    case ge::DT_INT32: return take(tensor->GetData<int32_t>());
    case ge::DT_UINT32: return take(tensor->GetData<uint32_t>());
    case ge::DT_INT64:
    case ge::DT_UINT64: return take(tensor->GetData<int64_t>());
    default: return false;
    }
}

std::vector<uint64_t> standin::expandKeyValues(const std::vector<uint64_t>& declared)
{
    std::vector<uint64_t> values;
    size_t next = 1;
    if (declared.at(0) != KeyList) {
        for (uint64_t ranges = declared.at(next++); ranges > 0; --ranges, next += 2) {
            for (uint64_t value = declared.at(next); value <= declared.at(next + 1); ++value)
                values.push_back(value);
        }
    }
    if (declared[0] != KeyRanges)
        values.insert(values.end(), declared.begin() + static_cast<ptrdiff_t>(next),
                      declared.end());
    return values;
}

uint64_t standin::packTilingKey(const std::vector<KeyField>& fields,
                                std::initializer_list<uint64_t> arguments)
{
    uint64_t key = 0;
    unsigned shift = 0;
    for (size_t index = 0; index < std::min(fields.size(), arguments.size()); ++index) {
        const KeyField& field = fields[index];
        uint64_t code = arguments.begin()[index];
        if (!field.values.empty()) {
            const auto found = std::find(field.values.begin(), field.values.end(), code);
            if (found == field.values.end()) {
                OP_LOGE(nullptr, "%s is %lu, which is not among its declared values", field.name,
                        code);
                return INVALID_TILING_KEY;
            }
            code = static_cast<uint64_t>(found - field.values.begin());
        }
        if (shift + field.bits > 64)
            return INVALID_TILING_KEY;
        key |= code << shift;
        shift += field.bits;
    }
    return key;
}
