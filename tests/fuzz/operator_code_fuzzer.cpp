#include "check/check.h"
#include "core/text.h"
#include "tests/engine/check/code/scale_operator.h"
#include "tests/fuzz/fuzzer.h"

/// Two bytes choose a file of a sound operator and a place in it, where the rest is inserted.
void opwright::fuzz::run(std::string_view bytes)
{
    if (bytes.size() < 2)
        return;
    tree::Operator target{"/none/scale"};
    tree::Snapshot snapshot;
    std::size_t chosen = static_cast<unsigned char>(bytes[0]) % test::scaleOperator.size();
    for (auto [name, text] : test::scaleOperator) {
        if (chosen-- == 0)
            text.insert(text.size() * static_cast<unsigned char>(bytes[1]) / 255, bytes.substr(2));
        const std::string path = formatted("{}/{}", target.folder, name);
        target.files.push_back({tree::partOf(path, target.folder), path});
        snapshot.overlay(makeSource(path, std::move(text)));
    }
    inspect(check::checkOperator(target, snapshot));
}
