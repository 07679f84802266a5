#pragma once

#include "channel/elf_reader.h"
#include "channel/kernel_type.h"
#include "channel/opcodes.h"

#include <optional>
#include <string>
#include <vector>

namespace opwright::channel {

inline constexpr std::uint16_t ascendMachine = 0x1029;

/// What a `.ascend.meta.<function>` section says of its function.
struct FunctionRecord
{
    std::string function;
    /// The vendor's name of the recorded number, as in "MIX_AIC_MAIN".
    std::string recordedType;
    /// Absent where the record does not say which units run.
    std::optional<KernelType> type;
};

/// Reads an ELF file and refuses one that is not for an Ascend AI Core.
Result<ElfFile> readAscendObject(std::string_view bytes);
/// Fails unless the object is for the chips that the opcode table and the records describe.
Result<> checkChip(const ElfFile& object);

/// The functions whose kernel type is recorded.
Result<std::vector<FunctionRecord>> readFunctionRecords(const ElfFile& object);
/// Over `.text` and each `.text.*`.
Result<OpcodeCounts> countOpcodes(const ElfFile& object);

} // namespace opwright::channel
