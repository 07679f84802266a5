#pragma once

#include "log.h"
#include "tiling_context.h"

#include <memory>

#define ASCENDC_EXTERN_C

namespace Ops::Base {

struct AiCoreParams
{
    uint64_t ubSize = 0, numBlocks = 0, aicNum = 0;
    uint64_t l1Size = 0, l0aSize = 0, l0bSize = 0, l0cSize = 0;
};

struct CompileInfoCommon
{
    uint32_t aivNum, aicNum;
    uint64_t ubSize, l1Size, l0aSize, l0bSize, l0cSize, l2CacheSize;
    int64_t coreNum;
    int32_t socVersion;
    uint32_t rsvd;
};

/// One strategy among the several that an operator may register.
class TilingBaseClass
{
public:
    explicit TilingBaseClass(gert::TilingContext* context)
        : context_(context)
    {
    }
    virtual ~TilingBaseClass() = default;

    /// `GRAPH_PARAM_INVALID` passes the case on to the next strategy.
    ge::graphStatus DoTiling()
    {
        if (context_ == nullptr)
            return ge::GRAPH_FAILED;
        using Self = TilingBaseClass;
        for (const auto step : {&Self::GetShapeAttrsInfo, &Self::GetPlatformInfo, &Self::acceptCase,
                                &Self::DoOpTiling, &Self::DoLibApiTiling, &Self::GetWorkspaceSize,
                                &Self::PostTiling}) {
            if (const ge::graphStatus status = (this->*step)(); status != ge::GRAPH_SUCCESS)
                return status;
        }
        context_->SetTilingKey(GetTilingKey());
        DumpTilingInfo();
        return ge::GRAPH_SUCCESS;
    }
    virtual void Reset(gert::TilingContext* context) { context_ = context; }

protected:
    virtual ge::graphStatus GetShapeAttrsInfo() = 0;
    virtual ge::graphStatus GetPlatformInfo() = 0;
    virtual bool IsCapable() = 0;
    virtual ge::graphStatus DoOpTiling() = 0;
    virtual ge::graphStatus DoLibApiTiling() = 0;
    virtual ge::graphStatus GetWorkspaceSize() = 0;
    virtual ge::graphStatus PostTiling() = 0;
    virtual uint64_t GetTilingKey() const = 0;
    virtual void DumpTilingInfo() {}

    static uint32_t CalcTschBlockDim(uint32_t slices, uint32_t cubeCores, uint32_t vectorCores)
    {
        const uint32_t slicesPerBlock = cubeCores == 0 ? 0 : vectorCores / cubeCores;
        return slicesPerBlock == 0 ? slices : (slices + slicesPerBlock - 1) / slicesPerBlock;
    }

    // These only make text for the log.
    int64_t DefaultTilingInfoDump() const
    {
        OP_LOGD(context_, "%s", GetTilingDataDebugStr().c_str());
        return 0;
    }
    template <class Shape>
    std::string GetShapeDebugStr(const Shape& shape) const
    {
        gert::Shape copy;
        for (size_t axis = 0; axis < shape.GetDimNum(); ++axis)
            copy.AppendDim(shape.GetDim(axis));
        return ToString(copy);
    }
    std::string GetTensorDebugStr(const gert::StorageShape* shape,
                                  const gert::CompileTimeTensorDesc* tensor) const;
    std::string GetTilingContextDebugStr() const;
    std::string GetTilingDataDebugStr() const;

    gert::TilingContext* context_;
    std::unique_ptr<platform_ascendc::PlatformAscendC> ascendcPlatform_;
    /// Releases of the vendor's library have one or the other.
    uint32_t blockDim_ = 0;
    uint32_t numBlocks_ = 0;
    uint64_t workspaceSize_ = 0;
    uint64_t tilingKey_ = 0;
    AiCoreParams aicoreParams_;

private:
    ge::graphStatus acceptCase()
    {
        return IsCapable() ? ge::GRAPH_SUCCESS : ge::GRAPH_PARAM_INVALID;
    }
};

} // namespace Ops::Base
