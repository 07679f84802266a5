#include "channel/object_verdict.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/kernel_object.h"

namespace opwright::fuzz {
namespace {

void judge(std::string bytes)
{
    const Source object = makeSource("/none/add.o", std::move(bytes));
    for (const channel::Method method : {channel::Method::Auto, channel::Method::Opcodes}) {
        if (const auto verdict = channel::judgeObject(object, method); !verdict)
            require(!verdict.error().message.text().empty());
    }
}

/// A sound object with the bits of `damage` flipped, so that no seed files are needed.
std::string damagedObject(std::string_view damage)
{
    static const std::string sound =
        test::KernelObject{{{".text", test::littleEndian({0xF0001234, 0x80410000})},
                            {".ascend.meta.add", test::littleEndian({1, 4, 4, 0, 3, 4, 1, 2}, 2)}}}
            .bytes();
    std::string bytes = sound;
    for (std::size_t at = 0; at < std::min(bytes.size(), damage.size()); ++at)
        bytes[at] = static_cast<char>(bytes[at] ^ damage[at]);
    return bytes;
}

} // namespace

void run(std::string_view bytes)
{
    const std::string content(bytes);
    judge(content);
    judge(damagedObject(bytes));
    judge(test::KernelObject{{{".text", content}, {".ascend.meta.add", content}}}.bytes());
}

} // namespace opwright::fuzz
