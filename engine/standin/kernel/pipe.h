#pragma once

#include "sync.h"

namespace standin::device {

/// The pipes that a queue orders. One that stays within the UB hands a copy in to a copy out.
constexpr Route routeOf(AscendC::TPosition from, AscendC::TPosition to)
{
    return {to == AscendC::TPosition::GM ? Pipe::Vector : Pipe::CopyIn,
            from == AscendC::TPosition::GM ? Pipe::Vector : Pipe::CopyOut};
}

/// The same where a call names the positions. There VECCALC stands for the vector pipe.
constexpr Route namedRouteOf(AscendC::TPosition from, AscendC::TPosition to)
{
    const Route usual = routeOf(from, to);
    return {from == AscendC::TPosition::VECCALC ? Pipe::Vector : usual.from,
            to == AscendC::TPosition::VECCALC ? Pipe::Vector : usual.to};
}

/// What `InitBuffer` sets up.
struct Buffers
{
    Position position;
    int32_t queue = -1;
};

} // namespace standin::device

namespace AscendC {

/// A queue may be given a pointer to one. It only lets the compiler make faster code.
struct TQueConfig
{
    bool nd2nz = false;
    bool nz2nd = false;
    bool scmBlockGroup = false;
    uint32_t bufferLen = 0;
    uint32_t bufferNumber = 0;
    uint32_t consumerSize = 0;
    TPosition consumer[8] = {};
    bool enableStaticEvtId = false;
    bool enableLoopQueue = false;
};

template <TPosition from, TPosition to, int32_t depth, auto mask = 0>
class TQueBind : public device::Buffers
{
public:
    TQueBind()
        : Buffers{device::positionOf(from == TPosition::GM ? to : from)}
    {
    }

    template <class T>
    LocalTensor<T> AllocTensor()
    {
        return LocalTensor<T>(device::allocate(queue, route));
    }
    template <class T>
    void AllocTensor(LocalTensor<T>& tensor)
    {
        tensor.place = device::allocate(queue, route);
    }
    template <class T>
    void FreeTensor(const LocalTensor<T>& tensor)
    {
        device::release(tensor.place, route);
    }

    template <class T>
    bool EnQue(const LocalTensor<T>& tensor)
    {
        device::enqueue(queue, tensor.place, depth, route);
        return true;
    }
    template <TPosition source, TPosition target, class T>
    bool EnQue(const LocalTensor<T>& tensor)
    {
        device::enqueue(queue, tensor.place, depth, device::namedRouteOf(source, target));
        return true;
    }
    template <class T>
    LocalTensor<T> DeQue()
    {
        return LocalTensor<T>(device::dequeue(queue, route));
    }
    template <TPosition source, TPosition target, class T>
    LocalTensor<T> DeQue()
    {
        return LocalTensor<T>(device::dequeue(queue, device::namedRouteOf(source, target)));
    }
    /// For a queue of depth 0, whose tensors stay where they are.
    template <class T>
    void DeQue(LocalTensor<T>& /*tensor*/)
    {
        device::dequeue(queue, route);
    }

    bool HasTensorInQue() { return GetTensorCountInQue() > 0; }
    int32_t GetTensorCountInQue() { return device::queuedCount(queue); }
    bool VacantInQue() { return GetTensorCountInQue() < depth; }
    bool HasIdleBuffer() { return device::freeCount(queue) > 0; }
    void FreeAllEvent() { device::settleQueue(queue); }

private:
    static constexpr device::Route route = device::routeOf(from, to);
};

template <TPosition place, int32_t depth, auto mask = 0>
class TQue : public TQueBind<place == TPosition::VECIN ? TPosition::GM : place,
                             place == TPosition::VECOUT ? TPosition::GM : place, depth, mask>
{
};

template <TPosition place = TPosition::LCM>
class TBuf : public TQueBind<place, place, 0>
{
public:
    template <class T>
    LocalTensor<T> Get()
    {
        return LocalTensor<T>(device::wholeBuffer(this->queue));
    }
    template <class T>
    LocalTensor<T> Get(uint32_t count)
    {
        return GetWithOffset<T>(count, 0);
    }
    template <class T>
    LocalTensor<T> GetWithOffset(uint32_t count, uint32_t bytes)
    {
        LocalTensor<T> tensor = Get<T>();
        tensor.place.address += bytes;
        tensor.SetSize(count);
        return tensor;
    }

    // A plain buffer has no queue behind it: these hand it out, and keep no account.
    template <class T>
    LocalTensor<T> AllocTensor()
    {
        return Get<T>();
    }
    template <class T>
    LocalTensor<T> DeQue()
    {
        return Get<T>();
    }
    template <class T>
    void EnQue(const LocalTensor<T>& /*tensor*/)
    {
    }
    template <class T>
    void FreeTensor(const LocalTensor<T>& /*tensor*/)
    {
    }
};

} // namespace AscendC

namespace standin::device {

/// What a pipe and a pool have in common: buffers are cut from them.
class BufferSource
{
public:
    template <class Queue>
    bool InitBuffer(Queue& queue, uint8_t count, uint32_t bytes)
    {
        queue.queue = initBuffers(m_pipe, m_pool, queue.position, count, bytes);
        return true;
    }
    template <AscendC::TPosition place>
    bool InitBuffer(AscendC::TBuf<place>& buffer, uint32_t bytes)
    {
        buffer.queue = initBuffers(m_pipe, m_pool, buffer.position, 1, bytes);
        return true;
    }
    bool InitBufPool(BufferSource& pool, uint32_t bytes)
    {
        pool.m_pipe = m_pipe;
        pool.m_pool = initBuffers(m_pipe, m_pool, Position::Scratch, 1, bytes);
        return true;
    }
    bool InitBufPool(BufferSource& pool, uint32_t bytes, const BufferSource& shared)
    {
        resetPool(shared.m_pool);
        pool.m_pipe = m_pipe;
        pool.m_pool = initBuffers(m_pipe, shared.m_pool, Position::Scratch, 1, bytes);
        resetPool(shared.m_pool);
        return true;
    }

protected:
    int32_t m_pipe = -1;
    int32_t m_pool = -1;
};

} // namespace standin::device

namespace AscendC {

template <TPosition, uint32_t buffers = 4>
class TBufPool : public device::BufferSource
{
public:
    void Reset() { device::resetPool(m_pool); }
};

class TPipe : public device::BufferSource
{
public:
    TPipe()
    {
        m_pipe = device::openPipe();
        Init();
    }
    TPipe(const TPipe&) = default;
    TPipe& operator=(const TPipe&) = default;
    ~TPipe() { Destroy(); }

    void Init() { device::currentPipe() = this; }
    void Reset() { device::resetPipe(m_pipe); }
    void Destroy()
    {
        Reset();
        device::orderAllPipes();
    }

    template <HardEvent route>
    TEventID FetchEventID()
    {
        return FetchEventID(route);
    }
    TEventID FetchEventID(HardEvent route)
    {
        return static_cast<TEventID>(device::freeEvent(device::routeOf(route), false));
    }
    template <HardEvent route>
    TEventID AllocEventID()
    {
        return static_cast<TEventID>(device::freeEvent(device::routeOf(route), true));
    }
    template <HardEvent route>
    void ReleaseEventID(TEventID event)
    {
        device::releaseEvent(device::routeOf(route), event);
    }
};

enum class Hardware : uint8_t { GM, UB, L1, L0A, L0B, L0C, BIAS, FIXBUF, MAX };

/// Hands out the UB from an address upward, for a kernel without a pipe.
template <Hardware memory = Hardware::UB>
class LocalMemAllocator
{
public:
    explicit LocalMemAllocator(uint32_t address = 0)
        : m_next(address)
    {
    }

    uint32_t GetCurAddr() const { return m_next; }
    template <TPosition place, class T>
    LocalTensor<T> Alloc(uint32_t count)
    {
        const LocalTensor<T> tensor(memory == Hardware::UB ? place : TPosition::A1, m_next, count);
        m_next += tensor.GetLength();
        return tensor;
    }
    template <TPosition place, class T, uint32_t count>
    LocalTensor<T> Alloc()
    {
        return Alloc<place, T>(count);
    }
    template <class T>
    LocalTensor<T> Alloc(uint32_t count)
    {
        return Alloc<TPosition::VECCALC, T>(count);
    }
    template <class T, uint32_t count>
    LocalTensor<T> Alloc()
    {
        return Alloc<T>(count);
    }

private:
    uint32_t m_next;
};

} // namespace AscendC

inline AscendC::TPipe* GetTPipePtr()
{
    return static_cast<AscendC::TPipe*>(standin::device::currentPipe());
}

namespace AscendC {
using ::GetTPipePtr;
}
