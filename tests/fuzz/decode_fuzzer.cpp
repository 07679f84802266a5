#include "layout/bytes/byte_text.h"
#include "layout/bytes/decode.h"
#include "layout/library.h"
#include "tests/fuzz/fuzzer.h"

void opwright::fuzz::run(std::string_view bytes)
{
    static const std::vector<layout::Slot> slots = [] {
        const Source header = makeSource("/none/t.h", R"(
            struct Part { bool on; int16_t step[3]; };
            struct T { uint8_t mode; float scale; Part parts[2]; double bias; int64_t n[2][2]; };)");
        return layout::slotsOf(*layout::Library({}).find(header, "T").value()).value();
    }();
    const std::uint64_t size = slots.back().offset + slots.back().size();

    layout::Bytes edited{std::string(size, '\0')};
    std::ignore = layout::assign(slots, bytes, edited);

    const auto reading = layout::readBytesOfFile("/none/tiling.txt", bytes, size);
    if (!reading)
        return;
    for (const layout::Slot& slot : slots) {
        const layout::Values values = layout::valuesOf(slot, {reading->bytes, -3});
        require(values.size() == slot.count && !layout::valuesText(values).empty());
    }
    if (reading->bytes.empty())
        return;
    const std::string text = layout::writeBytes(reading->bytes, reading->form);
    require(layout::readBytes(text, size, reading->form).value().bytes.starts_with(reading->bytes));
}
