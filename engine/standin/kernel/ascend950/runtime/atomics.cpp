#include "../../runtime/numbers.h"
#include "../../runtime/operations.h"
#include "../../runtime/pointers.h"
#include "../../simt/instructions.h"

namespace standin::device::simt {
namespace {

void updateOne(Update kind, Element element, uint8_t* target, const uint8_t* value)
{
    // In the order of `Update`.
    constexpr Operation operations[] = {Operation::Add, Operation::Subtract, Operation::Max,
                                        Operation::Min, Operation::And,      Operation::Or,
                                        Operation::Xor};
    if (kind <= Update::Xor)
        return computeLane(operations[static_cast<int>(kind)], element, target, 0, element, target,
                           value);
    const auto old = static_cast<uint64_t>(loadInteger(element, target, 0));
    const auto limit = static_cast<uint64_t>(loadInteger(element, value, 0));
    uint64_t next = limit;
    if (kind == Update::Increment)
        next = old >= limit ? 0 : old + 1;
    else if (kind == Update::Decrement && old != 0 && old <= limit)
        next = old - 1;
    storeInteger(element, target, 0, static_cast<int64_t>(next));
}

} // namespace

void update(Update kind, void* address, Element element, int count, const void* value,
            const void* expected, void* old)
{
    const int64_t bytes = element.bytesOf(count);
    followPointer(enter(pipeOfPointers()), address, bytes, Access::Write, true);
    machine->report.facts.sawData = true;
    std::memcpy(old, address, bytes);
    if (kind == Update::CompareExchange && std::memcmp(old, expected, bytes) != 0)
        return;
    for (int64_t offset = 0; offset < bytes; offset += element.bytes())
        updateOne(kind, element, static_cast<uint8_t*>(address) + offset,
                  static_cast<const uint8_t*>(value) + offset);
}

} // namespace standin::device::simt
