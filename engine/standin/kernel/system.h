#pragma once

#include "tensor.h"

// Which core this is, the workspace, the log and assertions.
namespace AscendC {

constexpr int32_t MIX = 0;
constexpr int32_t AIC = 1;
constexpr int32_t AIV = 2;

inline int64_t GetBlockIdx()
{
    return device::blockIndex();
}
inline int64_t GetBlockNum()
{
    return device::blockCount();
}
inline int64_t GetSubBlockIdx()
{
    return 0;
}
inline int64_t GetSubBlockNum()
{
    return 1;
}
inline int64_t GetTaskRation()
{
    return 1;
}
constexpr int16_t GetDataBlockSizeInBytes()
{
    return device::blockBytes;
}
/// No time passes here.
inline int64_t GetSystemCycle()
{
    return 0;
}
inline void InitSocState() {}

inline uint8_t* GetUserWorkspace(uint8_t* /*workspace*/)
{
    return device::workspace(true);
}
inline void SetSysWorkspace(uint8_t* /*workspace*/) {}
inline void SetSysWorkspaceForce(uint8_t* /*workspace*/) {}

template <class... Values>
void printf(const char* format, Values... values)
{
    const device::Printed list[] = {{device::elementOf<Values>, &values}..., {}};
    device::print(format, list, sizeof...(values));
}
template <class... Values>
void PRINTF(const char* format, Values... values)
{
    AscendC::printf<Values...>(format, values...);
}

template <class T>
void DumpTensor(const LocalTensor<T>& tensor, uint32_t label, uint32_t count,
                const ShapeInfo& /*shape*/ = {})
{
    device::dumpLocal(tensor.operand(), label, count);
}
template <class T>
void DumpTensor(const GlobalTensor<T>& tensor, uint32_t label, uint32_t count,
                const ShapeInfo& /*shape*/ = {})
{
    device::dumpGlobal(tensor.place, device::elementOf<T>, label, count);
}
template <class Tensor>
void DumpAccChkPoint(const Tensor& tensor, uint32_t label, uint32_t offset, uint32_t count)
{
    DumpTensor(tensor[offset], label, count);
}

inline void Trap()
{
    device::failAssertion("Trap()");
}

} // namespace AscendC

inline uint8_t* GetSysWorkSpacePtr()
{
    return standin::device::workspace(false);
}
inline int64_t get_block_idx()
{
    return AscendC::GetBlockIdx();
}
inline int64_t get_block_num()
{
    return AscendC::GetBlockNum();
}

namespace standin::device {

/// A variable that the vendor's compiler has built in.
template <int64_t (*read)()>
struct BuiltIn
{
    operator int64_t() const { return read(); }
};

} // namespace standin::device

inline constexpr standin::device::BuiltIn<get_block_idx> block_idx;
inline constexpr standin::device::BuiltIn<get_block_num> block_num;

namespace AscendC {
using ::GetSysWorkSpacePtr;
}
using AscendC::printf;
using AscendC::PRINTF;

constexpr int32_t g_coreType = AscendC::AIV;
#define ASCEND_IS_AIV constexpr(true)
#define ASCEND_IS_AIC constexpr(false)
#define ASCEND_IS_NOT_AIV constexpr(false)
#define ASCEND_IS_NOT_AIC constexpr(true)

// A device's build drops the first three unread, and kernels rely on that.
#define ASSERT(...)
#define ASSERT_MSG(...)
#define ASCENDC_ASSERT(...)
#define KERNEL_LOG(...)
#define ascendc_assert(condition, ...)                                                             \
    ((condition) ? void() : ::standin::device::failAssertion(#condition))
