#pragma once

#include "recorder.h"
#include "standin/host/context.h"

#include <charconv>
#include <cmath>

// What a tiling test describes its case with. The members have the names that tests use.
namespace standin::unit_test {

/// An attribute's value, already as the `type` and `value` of a case.
struct AnyValue
{
    std::string json;

    template <class T>
    static AnyValue CreateFrom(const T& value)
    {
        return {"\"type\":\"" + typeOf(value) + "\",\"value\":" + textOf(value)};
    }

private:
    static std::string typeOf(bool /*value*/) { return "bool"; }
    static std::string typeOf(int64_t /*value*/) { return "int"; }
    static std::string typeOf(float /*value*/) { return "float"; }
    static std::string typeOf(const std::string& /*value*/) { return "string"; }
    template <class T>
    static std::string typeOf(const std::vector<T>& /*value*/)
    {
        return "list_" + typeOf(T());
    }

    static std::string textOf(bool value) { return value ? "true" : "false"; }
    static std::string textOf(int64_t value) { return std::to_string(value); }
    static std::string textOf(const std::string& value) { return jsonString(value); }
    static std::string textOf(float value)
    {
        char digits[32];
        const std::string text(digits, std::to_chars(digits, std::end(digits), value).ptr);
        return std::isfinite(value) ? text : jsonString(std::isnan(value) ? "nan" : text);
    }
    template <class T>
    static std::string textOf(const std::vector<T>& values)
    {
        return jsonList(values, [](const T& value) { return textOf(value); });
    }
};

/// A pointer to a test's compile info that remembers its size; 0 where its bytes are not its value.
struct CompileInfoPointer
{
    void* address = nullptr;
    size_t size = 0;

    CompileInfoPointer(std::nullptr_t = nullptr) {}
    CompileInfoPointer(void* untyped)
        : address(untyped)
    {
    }
    template <class T>
    CompileInfoPointer(T* info)
        : address(info)
        , size(std::is_trivially_copyable_v<T> && !std::is_empty_v<T> ? sizeof(T) : 0)
    {
    }
    operator void*() const { return address; }
};

} // namespace standin::unit_test

// Each of the vendor's trees has the class in a namespace of its own.
// clang-format off
namespace Ops::Math { using standin::unit_test::AnyValue; }
namespace Ops::NN { using standin::unit_test::AnyValue; }
namespace Ops::Cv { using standin::unit_test::AnyValue; }
namespace Ops::Transformer { using standin::unit_test::AnyValue; }
// clang-format on

namespace gert {

struct TilingContextPara
{
    struct TensorDescription
    {
        TensorDescription(const StorageShape& shape, ge::DataType dtype, ge::Format format,
                          bool isConstant = false, const void* values = nullptr)
            : shape_(shape)
            , dtype_(dtype)
            , format_(format)
            , isConst_(isConstant)
            , constValue_(const_cast<void*>(values))
        {
        }

        StorageShape shape_;
        ge::DataType dtype_;
        ge::Format format_;
        bool isConst_;
        void* constValue_;
    };

    struct OpAttr
    {
        OpAttr(std::string name, standin::unit_test::AnyValue value)
            : attrName_(std::move(name))
            , attr_(std::move(value))
        {
        }

        std::string attrName_;
        standin::unit_test::AnyValue attr_;
    };

    using Tensors = std::vector<TensorDescription>;
    using Counts = std::vector<uint32_t>;
    using CompileInfo = standin::unit_test::CompileInfoPointer;

// The platform of these tests is no real chip.
#define STANDIN_PLATFORM                                                                           \
    CompileInfo info = {}, uint64_t cores = 64, uint64_t ub = 262144, uint64_t cap = 4096

    TilingContextPara(std::string type, Tensors inputs, Tensors outputs,
                      std::vector<OpAttr> attributes, Counts perInput, Counts perOutput,
                      STANDIN_PLATFORM)
        : opName_(std::move(type))
        , inputTensorDesc_(std::move(inputs))
        , outputTensorDesc_(std::move(outputs))
        , attrs_(std::move(attributes))
        , inputInstanceNum_(std::move(perInput))
        , outputInstanceNum_(std::move(perOutput))
        , compileInfo_(info)
        , coreNum_(cores)
        , ubSize_(ub)
        , tilingDataSize_(cap)
    {
    }
    TilingContextPara(const std::string& type, const Tensors& inputs, const Tensors& outputs,
                      const std::vector<OpAttr>& attributes, STANDIN_PLATFORM)
        : TilingContextPara(type, inputs, outputs, attributes, Counts(), Counts(), info, cores, ub,
                            cap)
    {
    }
    TilingContextPara(const std::string& type, const Tensors& inputs, const Tensors& outputs,
                      const Counts& perInput, const Counts& perOutput, STANDIN_PLATFORM)
        : TilingContextPara(type, inputs, outputs, std::vector<OpAttr>(), perInput, perOutput, info,
                            cores, ub, cap)
    {
    }
    TilingContextPara(const std::string& type, const Tensors& inputs, const Tensors& outputs,
                      STANDIN_PLATFORM)
        : TilingContextPara(type, inputs, outputs, std::vector<OpAttr>(), info, cores, ub, cap)
    {
    }
#undef STANDIN_PLATFORM

    std::string opName_;
    Tensors inputTensorDesc_;
    Tensors outputTensorDesc_;
    std::vector<OpAttr> attrs_;
    Counts inputInstanceNum_;
    Counts outputInstanceNum_;
    CompileInfo compileInfo_;
    uint64_t coreNum_;
    uint64_t ubSize_;
    uint64_t tilingDataSize_;
};

} // namespace gert
