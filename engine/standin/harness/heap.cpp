#include "heap.h"

#include <sys/mman.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): glibc's and the
// linker's
extern "C" {
void* __libc_malloc(size_t);
void* __libc_calloc(size_t, size_t);
void* __libc_realloc(void*, size_t);
void* __libc_memalign(size_t, size_t);
void __libc_free(void*);
extern char __executable_start[], etext[];
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace standin::heap {
namespace {

using Owner = Use::Owner;

constexpr size_t arenaBytes = size_t{64} << 20;
constexpr size_t arenaPageBytes = size_t{64} << 10;
constexpr int sizeClasses = 27;

/// Before each block, which with it takes 2^`sizeClass` bytes.
struct alignas(16) Header
{
    size_t size;
    /// 0 for a block that is not used again.
    int sizeClass;
};

/// It lies at the start of the arena, where no checkpoint puts it back.
struct Arena
{
    char* sealedEnd;
    char* top;
    void* freed[sizeClasses];
    std::atomic<bool> incomplete;
};

Arena* arena = nullptr;
thread_local Owner currentOwner = Owner::OtherThread;

[[gnu::constructor(102)]] void openArena()
{
    void* room = mmap(nullptr, arenaBytes, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (room == MAP_FAILED)
        std::abort();
    arena = new (room) Arena{};
    arena->sealedEnd = arena->top = begin();
    currentOwner = Owner::Operator;
}

bool inArena(const void* block)
{
    return arena != nullptr
        && reinterpret_cast<uintptr_t>(block) - reinterpret_cast<uintptr_t>(arena) < arenaBytes;
}

Header& headerOf(void* block)
{
    return static_cast<Header*>(block)[-1];
}

char* roundedUp(char* address, size_t alignment)
{
    return address + (-reinterpret_cast<uintptr_t>(address) & (alignment - 1));
}

/// Zeroed, so that what an operator reads before writing it is nothing of an earlier case.
void* takeBlock(size_t size)
{
    if (size >= arenaBytes / 2)
        return nullptr;
    const int sizeClass = 64 - __builtin_clzl(std::max<size_t>(size, 1) + sizeof(Header) - 1);
    const size_t whole = size_t{1} << sizeClass;
    void* block = arena->freed[sizeClass];
    if (block != nullptr) {
        arena->freed[sizeClass] = *static_cast<void**>(block);
        std::memset(block, 0, whole - sizeof(Header));
    } else if (inArena(arena->top + whole)) {
        block = arena->top + sizeof(Header);
        arena->top += whole;
    } else {
        return nullptr;
    }
    headerOf(block) = {size, sizeClass};
    return block;
}

/// Null where the C library is to serve.
void* take(size_t size)
{
    if (arena == nullptr || currentOwner == Owner::Harness)
        return nullptr;
    void* block = currentOwner == Owner::Operator ? takeBlock(size) : nullptr;
    if (block == nullptr)
        arena->incomplete = true;
    return block;
}

/// The C library keeps what it takes for itself, such as the buffer of a stream, across cases.
void* takeFor(const void* caller, size_t size)
{
    return caller >= __executable_start && caller < etext ? take(size) : nullptr;
}

void giveBack(void* block)
{
    if (currentOwner == Owner::OtherThread) {
        arena->incomplete = true;
    } else if (const int sizeClass = headerOf(block).sizeClass;
               sizeClass != 0 && block >= arena->sealedEnd) {
        *static_cast<void**>(block) = arena->freed[sizeClass];
        arena->freed[sizeClass] = block;
    }
}

void* takeAligned(size_t size, size_t alignment)
{
    char* room = static_cast<char*>(take(std::max(size, size + alignment + sizeof(Header))));
    if (room == nullptr)
        return __libc_memalign(alignment, size);
    char* block = roundedUp(room + sizeof(Header), alignment);
    headerOf(block) = {size, 0};
    return block;
}

void* required(void* block)
{
    if (block == nullptr)
        throw std::bad_alloc();
    return block;
}

} // namespace

Use::Use(Owner owner)
    : m_former(currentOwner)
{
    currentOwner = owner;
}

Use::~Use()
{
    currentOwner = m_former;
}

char* begin()
{
    return reinterpret_cast<char*>(arena) + arenaPageBytes;
}

char* seal(size_t alignment)
{
    std::fill_n(arena->freed, sizeClasses, nullptr);
    return arena->sealedEnd = arena->top = roundedUp(arena->top, alignment);
}

void cutBackTo(char* end)
{
    if (arena->top == end)
        return;
    std::memset(end, 0, static_cast<size_t>(arena->top - end));
    arena->top = end;
    seal(1);
}

bool holdsEverything()
{
    return !arena->incomplete;
}

} // namespace standin::heap

// These are weak, for an operator that has its own. `delete` ends in `free`.
// NOLINTBEGIN(misc-new-delete-overloads, readability-inconsistent-declaration-parameter-name)
[[gnu::weak]] void* operator new(size_t size)
{
    void* block = standin::heap::take(size);
    return standin::heap::required(block != nullptr ? block : __libc_malloc(size));
}

[[gnu::weak]] void* operator new(size_t size, std::align_val_t alignment)
{
    return standin::heap::required(
        standin::heap::takeAligned(size, static_cast<size_t>(alignment)));
}

extern "C" {

[[gnu::weak, gnu::noinline]] void* malloc(size_t size) noexcept
{
    void* block = standin::heap::takeFor(__builtin_return_address(0), size);
    return block != nullptr ? block : __libc_malloc(size);
}

[[gnu::weak, gnu::noinline]] void* calloc(size_t count, size_t each) noexcept
{
    size_t size = 0;
    void* block = __builtin_mul_overflow(count, each, &size)
        ? nullptr
        : standin::heap::takeFor(__builtin_return_address(0), size);
    return block != nullptr ? block : __libc_calloc(count, each);
}

[[gnu::weak]] void free(void* block) noexcept
{
    if (standin::heap::inArena(block))
        standin::heap::giveBack(block);
    else
        __libc_free(block);
}

[[gnu::weak, gnu::noinline]] void* realloc(void* block, size_t size) noexcept
{
    using namespace standin::heap;
    if (block != nullptr && !inArena(block))
        return __libc_realloc(block, size);
    void* moved = takeFor(__builtin_return_address(0), size);
    if (moved == nullptr)
        moved = __libc_malloc(size);
    if (block != nullptr && moved != nullptr) {
        std::memcpy(moved, block, std::min(size, headerOf(block).size));
        giveBack(block);
    }
    return moved;
}
}
// NOLINTEND(misc-new-delete-overloads, readability-inconsistent-declaration-parameter-name)
