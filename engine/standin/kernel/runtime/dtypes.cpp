#include "dtypes.h"

#include "machine.h"
#include "operations.h"

namespace standin::device {
namespace {

enum DtypeBit : unsigned {
    Int4 = 1U << 0U,
    Int8 = 1U << 1U,
    UInt8 = 1U << 2U,
    Int16 = 1U << 3U,
    UInt16 = 1U << 4U,
    Int32 = 1U << 5U,
    UInt32 = 1U << 6U,
    Int64 = 1U << 7U,
    Half = 1U << 8U,
    BHalf = 1U << 9U,
    Single = 1U << 10U,
    UInt64 = 1U << 11U,
    Double = 1U << 12U,
    Any = (1U << 13U) - 1,
    Reals = Half | Single,
    Words = Int16 | UInt16 | Int32 | UInt32,
};

unsigned bitOf(Element element)
{
    const bool isSigned = element.kind == Element::Kind::Signed;
    if (element.kind == Element::Kind::BFloat)
        return BHalf;
    if (element.isReal())
        return element.bits == 16 ? Half : element.bits == 32 ? Single : Double;
    switch (element.bits) {
    case 4: return Int4;
    case 8: return isSigned ? Int8 : UInt8;
    case 16: return isSigned ? Int16 : UInt16;
    case 32: return isSigned ? Int32 : UInt32;
    default: return isSigned ? Int64 : UInt64;
    }
}

/// What an instruction takes. The 310B and the 310P take no more than the 910B.
struct Taken
{
    unsigned on910b;
    unsigned on950 = Any;
};

void require(Taken taken, Element from, Element to)
{
    const int32_t chip = machine->job.architecture;
    const unsigned dtypes = chip == 3510               ? taken.on950
        : chip == 2201 || chip == 3002 || chip == 2002 ? taken.on910b
                                                       : Any;
    if ((dtypes & bitOf(to)) == 0)
        machine->note({Fault::LacksDtype, none, from.packed(), to.packed()});
}

Taken dtypesOf(Operation operation)
{
    switch (operation) {
    case Operation::Multiply: return {Reals | Int16 | Int32, Any & ~(Int4 | Int8 | UInt8)};
    case Operation::Divide: return {Reals, Any & ~(Int4 | Int8 | UInt8 | BHalf)};
    case Operation::LeakyRelu:
    case Operation::AddProduct:
    case Operation::ScaleAdd:
    case Operation::ScaleAddRelu: return {Reals};
    default: return {isBitwise(operation) ? Words | Reals : Reals | Int16 | Int32};
    }
}

Taken castTargetsOf(Element from)
{
    constexpr unsigned ofHalf = Single | Int32 | Int16 | Int8 | UInt8 | Int4;
    constexpr unsigned ofSingle = Single | Half | BHalf | Int16 | Int32 | Int64;
    constexpr unsigned ofInt16 = Half | Single | Int8 | UInt8;
    constexpr unsigned ofInt32 = Single | Half | Int16 | Int64;
    switch (bitOf(from)) {
    case Half: return {ofHalf, ofHalf | BHalf};
    case Single: return {ofSingle, ofSingle};
    case BHalf: return {Single | Int32, Single | Int32 | Half};
    case Int4: return {Half, Half | BHalf | Int16};
    case Int8: return {Half, Half | Int16 | Int32};
    case UInt8: return {Half, Half | Int16 | UInt16 | UInt32};
    case Int16: return {ofInt16, ofInt16 | Int4 | Int32 | UInt32};
    case UInt16: return {0, UInt8 | UInt32};
    case Int32: return {ofInt32, ofInt32 | UInt8 | UInt16};
    case UInt32: return {0, UInt8 | Int16 | UInt16};
    case Int64: return {Single | Int32, Single | Int32 | Double};
    case Double: return {0, BHalf | Single | Int32 | Int64};
    default: return {0, 0};
    }
}

} // namespace

void requireDtype(Operation operation, Element element)
{
    require(dtypesOf(operation), element, element);
}

void requireReal(Element element)
{
    require({Reals}, element, element);
}

void requireMovable(Element element)
{
    require({Words | Reals | BHalf}, element, element);
}

void requireComparable(Element element, Comparison comparison)
{
    // Unlike the 910B, the 310B compares integers with a scalar.
    const bool takesWords = machine->job.architecture == 3002;
    const unsigned integers = takesWords ? Words : comparison == Comparison::Equal ? Int32 : 0U;
    require({Reals | integers}, element, element);
}

void requireCast(Element from, Element to)
{
    require(castTargetsOf(from), from, to);
}

} // namespace standin::device
