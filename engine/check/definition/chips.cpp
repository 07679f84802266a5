#include "check/definition/chips.h"

namespace opwright::check {

Chips::Chips(Subject& subject)
{
    for (const tree::Definition& definition : subject.definitions()) {
        if (!definition.hasAllNames || definition.isAicpuOnly())
            continue;
        std::shared_ptr<const tree::Signature> common;
        for (const tree::ChipConfig* config : tree::configsOf(definition)) {
            const bool changesPorts = config != nullptr && !config->all().empty();
            OnChip& chip = all.emplace_back(OnChip{&definition, config, common});
            chip.isFirst = changesPorts || !common;
            if (chip.isFirst)
                chip.signature =
                    std::make_shared<const tree::Signature>(tree::signatureOf(definition, config));
            if (!changesPorts)
                common = chip.signature;
        }
    }
}

} // namespace opwright::check
