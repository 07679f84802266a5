#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace standin {

/// Puts the program's globals, its thread-local variables and the operator's heap back as they
/// were, which costs far less than a new process for each case. It knows two moments: its own
/// making, and the last `mark`. There is one in a process, and it must not be a global itself.
///
/// Small ranges are copied whole. Large ones are write-protected, and only the pages that fault
/// are copied.
class Checkpoint
{
public:
    Checkpoint();
    Checkpoint(const Checkpoint&) = delete;
    Checkpoint& operator=(const Checkpoint&) = delete;

    /// `lent` is further memory that the operator can write to.
    void mark(std::string_view lent);
    void returnToMark();
    void returnToStart();

    /// For the handler of SIGSEGV. True if a protected page was the cause, and is now writable.
    static bool admitsWrite(void* address);

private:
    struct Span
    {
        char* begin;
        std::string atStart;
        std::string atMark;
    };
    struct Pages
    {
        char* begin;
        char* end;
    };

    void copy(char* begin, const char* end);
    void watch(char* begin, char* end);

    size_t m_pageBytes;
    std::vector<Pages> m_protected;
    /// The last ones, from `m_markedSpans` on, are pages first written since the mark.
    std::vector<Span> m_spans;
    size_t m_markedSpans = 0;
    /// What was not there at the start.
    std::vector<Span> m_newer;
    char* m_heapAtStart;
    char* m_heapAtMark;
};

} // namespace standin
