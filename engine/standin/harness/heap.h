#pragma once

#include <cstddef>

/// The operator's own heap. All that it takes with `new` or `malloc` lies in one range, in the
/// order of taking, so that a checkpoint can copy what was there and drop what came later.
namespace standin::heap {

/// Chooses whose heap serves this thread while it lives. At start-up it is the operator's.
class Use
{
public:
    enum class Owner : char { OtherThread, Harness, Operator };

    explicit Use(Owner owner);
    ~Use();
    Use(const Use&) = delete;
    Use& operator=(const Use&) = delete;

private:
    Owner m_former;
};

char* begin();
/// Keeps all blocks so far from being used again, and returns their end, a multiple of `alignment`.
char* seal(size_t alignment);
/// Drops the blocks after `end`, which `seal` gave.
void cutBackTo(char* end);
/// False once the operator has memory elsewhere: it took too much, or started a thread.
bool holdsEverything();

} // namespace standin::heap
