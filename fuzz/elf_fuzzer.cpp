#include "channel/object_verdict.h"
#include "fuzz/fuzzer.h"

void opwright::fuzz::run(std::string_view bytes)
{
    const Source object = makeSource("/none/add.o", std::string(bytes));
    for (const channel::Method method : {channel::Method::Auto, channel::Method::Opcodes}) {
        if (const auto verdict = channel::judgeObject(object, method); !verdict)
            require(!verdict.error().message.text().empty());
    }
}
