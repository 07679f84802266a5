#include "app/cli/layout/decode_report.h"

#include "app/cli/language.h"
#include "app/cli/layout/layout_commands.h"
#include "app/cli/table.h"

#include <cmath>

namespace opwright::cli {
namespace {

Json slotValueJson(const layout::Slot& slot, const layout::Bytes& bytes)
{
    Json list = Json::array();
    for (const std::optional<layout::Number>& value : valuesOf(slot, bytes)) {
        if (value && !std::isfinite(layout::toDouble(*value)))
            list.push_back(layout::numberText(*value));
        else
            list.push_back(value ? std::visit([](auto n) { return Json(n); }, *value) : Json());
    }
    return slot.isArray() ? list : list.front();
}

std::string differencesText(const Decoding& decoding)
{
    TextRows cells{{"offset", "field", "expected", "actual"}};
    for (const layout::Slot& slot : decoding.slots) {
        const layout::Values expected = valuesOf(slot, *decoding.expected);
        const layout::Values actual = valuesOf(slot, decoding.bytes);
        for (const std::uint64_t i : differingElements(slot, decoding.bytes, *decoding.expected)) {
            cells.push_back({slot.offsetText(i),
                             slot.isArray() ? formatted("{}[{}]", slot.name, i) : slot.name,
                             layout::valuesText({expected[i]}), layout::valuesText({actual[i]})});
        }
    }
    if (cells.size() > 1)
        return alignedText(cells, {layoutTableIndent, {0, 2, 3}});
    if (decoding.bytes.data == decoding.expected->data)
        return shown(Message::tr("No field differs.")) + '\n';
    return shown(decoding.complete
                     ? Message::tr(
                           "No field differs; the padding or the bytes outside the struct do.")
                     : Message::tr("No known field differs; other bytes do."))
        + '\n';
}

std::string valueTable(const Decoding& decoding)
{
    TextRows cells{{"offset", "type", "field", "value"}};
    for (const layout::Slot& slot : decoding.slots) {
        cells.push_back({slot.offsetText(), slot.typeText(), slot.name,
                         layout::valuesText(valuesOf(slot, decoding.bytes))});
    }
    return alignedText(cells, {layoutTableIndent, {0}});
}

} // namespace

std::string decodingText(const Decoding& decoding)
{
    return (decoding.expected ? differencesText(decoding) : valueTable(decoding))
        + (decoding.encoded ? *decoding.encoded + '\n' : "");
}

Json decodingJson(const Decoding& decoding)
{
    Json fields = Json::array();
    for (const layout::Slot& slot : decoding.slots) {
        Json& entry = fields.emplace_back(
            Json{{"name", slot.name}, {"type", slot.typeText()}, {"offset", slot.offset}});
        if (slot.bits > 0)
            entry.update({{"bitOffset", slot.firstBit}, {"bitWidth", slot.bits}});
        entry["value"] = slotValueJson(slot, decoding.bytes);
        if (decoding.expected) {
            entry["expected"] = slotValueJson(slot, *decoding.expected);
            entry["differs"] = !differingElements(slot, decoding.bytes, *decoding.expected).empty();
        }
    }
    Json result{{"form", formName(decoding.form)},
                {"complete", decoding.complete},
                {"fields", std::move(fields)}};
    if (decoding.encoded)
        result["bytes"] = *decoding.encoded;
    result["diagnostics"] = toJson(decoding.remarks);
    return result;
}

} // namespace opwright::cli
