#include "checkpoint.h"

#include "heap.h"

#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstring>

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the linker's
extern "C" char __data_start[], _end[];

/// A static that is made anew in each case would otherwise list its destructor each time. No
/// destructor of a static is part of any case.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" int __cxa_atexit(void (* /*destroy*/)(void*), void* /*object*/, void* /*owner*/) noexcept
{
    return 0;
}

namespace standin {
namespace {

/// Past so many, pages are protected again and not copied after each case.
constexpr size_t maxWrittenPages = 8;

Checkpoint* activeCheckpoint = nullptr;

void putBack(char* begin, const std::string& bytes)
{
    bytes.copy(begin, bytes.size());
}

/// Those of the program itself, which the loader lists first.
std::pair<char*, char*> threadLocals()
{
    std::pair<char*, char*> range;
    dl_iterate_phdr(
        [](dl_phdr_info* program, size_t, void* result) {
            char* begin = static_cast<char*>(program->dlpi_tls_data);
            for (int index = 0; index < program->dlpi_phnum; ++index) {
                if (const auto& segment = program->dlpi_phdr[index]; segment.p_type == PT_TLS)
                    *static_cast<std::pair<char*, char*>*>(result) = {begin,
                                                                      begin + segment.p_memsz};
            }
            return 1;
        },
        &range);
    return range;
}

} // namespace

Checkpoint::Checkpoint()
    : m_pageBytes(static_cast<size_t>(getpagesize()))
    , m_heapAtStart(heap::seal(m_pageBytes))
    , m_heapAtMark(m_heapAtStart)
{
    activeCheckpoint = this;
    const auto [first, last] = threadLocals();
    copy(first, last);
    watch(heap::begin(), m_heapAtStart);
    watch(__data_start, _end);
    m_markedSpans = m_spans.size();
}

void Checkpoint::copy(char* begin, const char* end)
{
    const std::string bytes(begin, static_cast<size_t>(end - begin));
    if (!bytes.empty())
        m_spans.push_back({begin, bytes, bytes});
}

void Checkpoint::watch(char* begin, char* end)
{
    const Pages whole{begin + (-reinterpret_cast<uintptr_t>(begin) & (m_pageBytes - 1)),
                      end - (reinterpret_cast<uintptr_t>(end) & (m_pageBytes - 1))};
    if (whole.begin >= whole.end) {
        copy(begin, end);
        return;
    }
    copy(begin, whole.begin);
    copy(whole.end, end);
    m_protected.push_back(whole);
    mprotect(whole.begin, static_cast<size_t>(whole.end - whole.begin), PROT_READ);
}

bool Checkpoint::admitsWrite(void* address)
{
    Checkpoint* const self = activeCheckpoint;
    if (self == nullptr
        || std::none_of(self->m_protected.begin(), self->m_protected.end(),
                        [&](Pages pages) { return address >= pages.begin && address < pages.end; }))
        return false;
    char* page = static_cast<char*>(address)
        - (reinterpret_cast<uintptr_t>(address) & (self->m_pageBytes - 1));
    // A jump into a page faults again once it is writable.
    if (!self->m_spans.empty() && self->m_spans.back().begin == page)
        return false;
    const heap::Use use(heap::Use::Owner::Harness);
    self->copy(page, page + self->m_pageBytes);
    return mprotect(page, self->m_pageBytes, PROT_READ | PROT_WRITE) == 0;
}

void Checkpoint::mark(std::string_view lent)
{
    for (Span& span : m_spans)
        span.atMark.assign(span.begin, span.atMark.size());
    m_markedSpans = m_spans.size();
    m_heapAtMark = heap::seal(1);
    m_newer.resize(2);
    m_newer[0].begin = m_heapAtStart;
    m_newer[0].atMark.assign(m_heapAtStart, m_heapAtMark);
    m_newer[1].begin = const_cast<char*>(lent.data());
    m_newer[1].atMark = lent;
}

void Checkpoint::returnToMark()
{
    for (const std::vector<Span>* spans : {&m_spans, &m_newer}) {
        for (const Span& span : *spans)
            putBack(span.begin, span.atMark);
    }
    heap::cutBackTo(m_heapAtMark);
    if (m_spans.size() <= m_markedSpans + maxWrittenPages)
        return;
    for (; m_spans.size() > m_markedSpans; m_spans.pop_back())
        mprotect(m_spans.back().begin, m_pageBytes, PROT_READ);
}

void Checkpoint::returnToStart()
{
    for (const Span& span : m_spans)
        putBack(span.begin, span.atStart);
    heap::cutBackTo(m_heapAtStart);
}

} // namespace standin
