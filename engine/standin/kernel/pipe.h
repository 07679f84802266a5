#pragma once

#include "sync.h"

namespace standin::device {

constexpr Position positionOf(AscendC::TPosition position)
{
    switch (position) {
    case AscendC::TPosition::VECIN: return Position::In;
    case AscendC::TPosition::VECOUT: return Position::Out;
    case AscendC::TPosition::GM:
    case AscendC::TPosition::VECCALC: return Position::Scratch;
    default: return Position::Cube;
    }
}

/// What `InitBuffer` sets up.
struct Buffers
{
    Position position;
    int32_t queue = -1;
};

} // namespace standin::device

namespace AscendC {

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
        return LocalTensor<T>(device::allocate(queue));
    }
    template <class T>
    void AllocTensor(LocalTensor<T>& tensor)
    {
        tensor.place = device::allocate(queue);
    }
    template <class T>
    void FreeTensor(const LocalTensor<T>& tensor)
    {
        device::release(tensor.place);
    }

    template <class T>
    bool EnQue(const LocalTensor<T>& tensor)
    {
        device::enqueue(queue, tensor.place, depth);
        return true;
    }
    template <TPosition, TPosition, class T>
    bool EnQue(const LocalTensor<T>& tensor)
    {
        return EnQue(tensor);
    }
    template <class T>
    LocalTensor<T> DeQue()
    {
        return LocalTensor<T>(device::dequeue(queue));
    }
    template <TPosition, TPosition, class T>
    LocalTensor<T> DeQue()
    {
        return DeQue<T>();
    }
    /// For a queue of depth 0, whose tensors stay where they are.
    template <class T>
    void DeQue(LocalTensor<T>& /*tensor*/)
    {
        device::dequeue(queue);
    }

    bool HasTensorInQue() { return GetTensorCountInQue() > 0; }
    int32_t GetTensorCountInQue() { return device::queuedCount(queue); }
    bool VacantInQue() { return GetTensorCountInQue() < depth; }
    bool HasIdleBuffer() { return device::freeCount(queue) > 0; }
    void FreeAllEvent() {}
};

template <TPosition place, int32_t depth, auto mask = 0>
class TQue : public TQueBind<place, place, depth, mask>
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
    ~TPipe() { Reset(); }

    void Init() { device::currentPipe() = this; }
    void Reset() { device::resetPipe(m_pipe); }
    void Destroy() { Reset(); }

    template <HardEvent>
    TEventID FetchEventID()
    {
        return 0;
    }
    TEventID FetchEventID(HardEvent /*event*/) { return 0; }
    template <HardEvent>
    TEventID AllocEventID()
    {
        return 0;
    }
    template <HardEvent>
    void ReleaseEventID(TEventID /*event*/)
    {
    }
};

} // namespace AscendC

inline AscendC::TPipe* GetTPipePtr()
{
    return static_cast<AscendC::TPipe*>(standin::device::currentPipe());
}

namespace AscendC {
using ::GetTPipePtr;
}
