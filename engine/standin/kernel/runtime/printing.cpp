#include "machine.h"
#include "numbers.h"

#include <cstdio>

namespace standin::device {
namespace {

bool logIsFull()
{
    return machine->report.log.size() >= wire::maxLogBytes;
}

template <class T>
void append(const std::string& format, T value)
{
    char text[512];
    std::snprintf(text, sizeof text, format.c_str(), value);
    machine->report.log += text;
}

/// As on the device, the argument's type says how wide it is, whatever the format claims.
void appendValue(const std::string& flags, char conversion, const Printed& printed)
{
    const auto* bytes = static_cast<const uint8_t*>(printed.value);
    if (printed.element.kind == Element::Kind::Opaque) {
        const void* pointer = nullptr;
        std::memcpy(static_cast<void*>(&pointer), bytes,
                    std::min<size_t>(sizeof pointer, printed.element.bytes()));
        append(flags + (conversion == 's' ? 's' : 'p'), pointer);
    } else if (std::strchr("fFeEgG", conversion) != nullptr) {
        append(flags + 'L' + conversion, loadNumber(printed.element, bytes));
    } else if (printed.element.isReal()) {
        append(flags + "Lg", loadNumber(printed.element, bytes));
    } else if (conversion == 'c') {
        append(flags + 'c', static_cast<int>(*bytes));
    } else {
        append(flags + "ll" + (std::strchr("uxXo", conversion) != nullptr ? conversion : 'd'),
               static_cast<long long>(loadInteger(printed.element, bytes, 0)));
    }
}

void dump(const Core& core, uint32_t label, Element element, const uint8_t* data, int64_t count)
{
    if (logIsFull())
        return;
    std::string& log = machine->report.log;
    append("DumpTensor %u", label);
    append(", core %d:", core.index);
    if (!machine->job.computesValues)
        log += " this run computes no values";
    for (int64_t index = 0; data != nullptr && index < count && !logIsFull(); ++index)
        append(element.isReal() ? " %Lg" : " %.0Lf", loadNumber(element, data, index));
    log += '\n';
}

} // namespace

void print(const char* format, const Printed* values, int count)
{
    enter();
    for (const Printed* end = values + count; *format != '\0' && !logIsFull(); ++format) {
        if (*format != '%' || format[1] == '%' || values == end) {
            format += *format == '%' && format[1] == '%' ? 1 : 0;
            machine->report.log += *format;
            continue;
        }
        const std::string flags(format, 1 + std::strspn(format + 1, "-+ #0123456789."));
        format += flags.size();
        format += std::strspn(format, "hlLzjt");
        if (*format == '\0')
            break;
        appendValue(flags, *format, *values++);
    }
}

void dumpLocal(const Operand& tensor, uint32_t label, int64_t count)
{
    // A release build drops the call, so it is no access and orders nothing.
    const Core& core = enter();
    const Local& place = tensor.tensor;
    const bool isThere = machine->job.computesValues && place.slot != none && place.address >= 0
        && place.address + tensor.element.bytesOf(count) <= machine->arenaBytes();
    dump(core, label, tensor.element, isThere ? core.ub + place.address : nullptr, count);
}

void dumpGlobal(const Global& tensor, Element element, uint32_t label, int64_t count)
{
    const Core& core = enter();
    const uint8_t* data = nullptr;
    if (static_cast<size_t>(tensor.region) < machine->regions.size()) {
        const Region& region = machine->regions[tensor.region];
        const int64_t offset = tensor.address - region.data();
        count = std::min(count, (region.bytes() - offset) * 8 / element.bits);
        data = offset >= 0 && machine->job.computesValues ? tensor.address : nullptr;
    }
    dump(core, label, element, data, count);
}

} // namespace standin::device
