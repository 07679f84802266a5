#include "dtypes.h"

#include "machine.h"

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
    Reals = Half | Single,
    Words = Int16 | UInt16 | Int32 | UInt32,
};

unsigned bitOf(Element element)
{
    const bool isSigned = element.kind == Element::Kind::Signed;
    if (element.kind == Element::Kind::BFloat)
        return BHalf;
    if (element.isReal())
        return element.bits == 16 ? Half : element.bits == 32 ? Single : 0U;
    switch (element.bits) {
    case 4: return Int4;
    case 8: return isSigned ? Int8 : UInt8;
    case 16: return isSigned ? Int16 : UInt16;
    case 32: return isSigned ? Int32 : UInt32;
    default: return isSigned ? Int64 : 0U;
    }
}

void require(unsigned taken, Element from, Element to)
{
    if (machine->job.architecture == 2201 && (taken & bitOf(to)) == 0)
        machine->note({Fault::LacksDtype, none, from.packed(), to.packed()});
}

unsigned dtypesOf(Operation operation)
{
    switch (operation) {
    case Operation::Divide:
    case Operation::LeakyRelu:
    case Operation::AddProduct:
    case Operation::ScaleAdd:
    case Operation::ScaleAddRelu: return Reals;
    case Operation::And:
    case Operation::Or:
    case Operation::Xor:
    case Operation::Not:
    case Operation::ShiftLeft:
    case Operation::ShiftRight:
    case Operation::ShiftRightRounded: return Words | Reals;
    default: return Reals | Int16 | Int32;
    }
}

unsigned castTargetsOf(Element from)
{
    switch (bitOf(from)) {
    case Half: return Single | Int32 | Int16 | Int8 | UInt8 | Int4;
    case Single: return Single | Half | BHalf | Int16 | Int32 | Int64;
    case BHalf: return Single | Int32;
    case Int4:
    case Int8:
    case UInt8: return Half;
    case Int16: return Half | Single | Int8 | UInt8;
    case Int32: return Single | Half | Int16 | Int64;
    case Int64: return Single | Int32;
    default: return 0;
    }
}

} // namespace

void requireDtype(Operation operation, Element element)
{
    require(dtypesOf(operation), element, element);
}

void requireReal(Element element)
{
    require(Reals, element, element);
}

void requireMovable(Element element)
{
    require(Words | Reals | BHalf, element, element);
}

void requireComparable(Element element, Comparison comparison)
{
    require(comparison == Comparison::Equal ? Reals | Int32 : unsigned{Reals}, element, element);
}

void requireCast(Element from, Element to)
{
    require(castTargetsOf(from), from, to);
}

} // namespace standin::device
