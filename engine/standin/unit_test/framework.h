#pragma once

#include "recorder.h"

#include <cmath>
#include <iostream>
#include <sstream>
#include <tuple>
#include <type_traits>

// As much of GoogleTest as tiling tests use. No assertion fails or ends a test: each only tells the
// recorder what it would have checked.
namespace testing {

class Message
{
public:
    template <class T>
    const Message& operator<<(const T& /*part*/) const
    {
        return *this;
    }
    const Message& operator<<(std::ostream& (* /*manipulator*/)(std::ostream&)) const
    {
        return *this;
    }
};

class Test
{
public:
    virtual ~Test() = default;
    static void SetUpTestCase() {}
    static void SetUpTestSuite() {}
    static bool HasFailure() { return false; }
    static bool HasFatalFailure() { return false; }

protected:
    virtual void SetUp() {}
    virtual void TearDown() {}
};

template <class T>
struct TestParamInfo
{
    T param;
    size_t index;
};

template <class T>
class WithParamInterface
{
public:
    using ParamType = T;
    static const T& GetParam() { return *currentParam; }

    inline static const T* currentParam = nullptr;
};

template <class T>
class TestWithParam : public Test, public WithParamInterface<T>
{
};

template <class... Items>
struct ValueList
{
    std::tuple<Items...> items;

    template <class T>
    operator std::vector<T>() const
    {
        return std::apply([](const auto&... each) { return std::vector<T>{T(each)...}; }, items);
    }
};

template <class... Items>
ValueList<Items...> Values(Items... items)
{
    return {{std::move(items)...}};
}

template <class Items>
auto ValuesIn(const Items& items)
{
    return std::vector(std::begin(items), std::end(items));
}

} // namespace testing

namespace standin::unit_test {

/// Lets `return Leave() & message << "text"` end a function that returns nothing.
struct Leave
{
    void operator&(const testing::Message& /*message*/) const {}
};

template <class T>
struct IsIntegerList : std::false_type
{
};
template <class T>
struct IsIntegerList<std::vector<T>> : std::is_integral<T>
{
};

template <class Actual, class Expected>
void noteValue(const char* text, const Actual& actual, const Expected& expected)
{
    if constexpr (std::is_same_v<Actual, bool> && std::is_same_v<Expected, bool>)
        noteTruth(text, expected);
    else if constexpr (std::is_integral_v<Actual> && std::is_integral_v<Expected>)
        noteNumbers(text, &actual, {static_cast<uint64_t>(expected)});
    else if constexpr (IsIntegerList<Actual>::value && IsIntegerList<Expected>::value)
        noteNumbers(text, &actual, std::vector<uint64_t>(expected.begin(), expected.end()));
    else
        noteOtherAssertion();
}

/// Tests write the expected value on either side.
template <class Left, class Right>
testing::Message noteEqual(const char* leftText, const Left& left, const char* rightText,
                           const Right& right)
{
    if (std::string_view(leftText) != "true" && std::string_view(leftText) != "false")
        noteValue(leftText, left, right);
    noteValue(rightText, right, left);
    return {};
}

template <class Value>
testing::Message noteCondition(const char* text, const Value& /*value*/, bool expected)
{
    noteTruth(text, expected);
    return {};
}

template <class... Values>
testing::Message noteOther(const Values&... /*values*/)
{
    noteOtherAssertion();
    return {};
}

/// The `TEST_P` bodies of a fixture.
template <class Fixture>
struct ParameterisedTests
{
    /// In a function, since nothing says when a template's static member is initialised.
    static auto& bodies()
    {
        static std::vector<std::tuple<std::string, int, void (*)()>> all;
        return all;
    }

    static bool add(const char* name, int line, void (*body)())
    {
        bodies().emplace_back(name, line, body);
        return true;
    }

    static void instantiate(const std::vector<typename Fixture::ParamType>& values)
    {
        for (const auto& [name, line, body] : bodies()) {
            for (size_t index = 0; index < values.size(); ++index) {
                addTest(name + '/' + std::to_string(index), line,
                        [run = body, value = values[index]] {
                            Fixture::currentParam = &value;
                            run();
                        });
            }
        }
    }
};

} // namespace standin::unit_test

#define STANDIN_TEST(suite, name, Fixture, add)                                                    \
    struct suite##_##name##_Test : Fixture                                                         \
    {                                                                                              \
        void TestBody();                                                                           \
        static void runOnce()                                                                      \
        {                                                                                          \
            SetUpTestSuite();                                                                      \
            SetUpTestCase();                                                                       \
            suite##_##name##_Test test;                                                            \
            test.SetUp();                                                                          \
            test.TestBody();                                                                       \
        }                                                                                          \
    };                                                                                             \
    static const bool suite##_##name##_added =                                                     \
        ::standin::unit_test::add(#suite "." #name, __LINE__, suite##_##name##_Test::runOnce);     \
    void suite##_##name##_Test::TestBody()

#define TEST(suite, name) STANDIN_TEST(suite, name, ::testing::Test, addTest)
#define TEST_F(suite, name) STANDIN_TEST(suite, name, suite, addTest)
#define TEST_P(suite, name) STANDIN_TEST(suite, name, suite, ParameterisedTests<suite>::add)
#define INSTANTIATE_TEST_SUITE_P(prefix, suite, values, ...)                                       \
    static const bool prefix##_##suite##_added = ::standin::unit_test::addLater(                   \
        [] { ::standin::unit_test::ParameterisedTests<suite>::instantiate(values); })
#define INSTANTIATE_TEST_CASE_P INSTANTIATE_TEST_SUITE_P

#define EXPECT_EQ(left, right) ::standin::unit_test::noteEqual(#left, left, #right, right)
#define EXPECT_TRUE(condition) ::standin::unit_test::noteCondition(#condition, condition, true)
#define EXPECT_FALSE(condition) ::standin::unit_test::noteCondition(#condition, condition, false)
#define ASSERT_EQ EXPECT_EQ
#define ASSERT_TRUE EXPECT_TRUE
#define ASSERT_FALSE EXPECT_FALSE

#define STANDIN_OTHER_ASSERTION(...) ::standin::unit_test::noteOther(__VA_ARGS__)
#define EXPECT_NE STANDIN_OTHER_ASSERTION
#define EXPECT_LT STANDIN_OTHER_ASSERTION
#define EXPECT_LE STANDIN_OTHER_ASSERTION
#define EXPECT_GT STANDIN_OTHER_ASSERTION
#define EXPECT_GE STANDIN_OTHER_ASSERTION
#define EXPECT_NEAR STANDIN_OTHER_ASSERTION
#define EXPECT_STREQ STANDIN_OTHER_ASSERTION
#define EXPECT_FLOAT_EQ STANDIN_OTHER_ASSERTION
#define EXPECT_DOUBLE_EQ STANDIN_OTHER_ASSERTION
#define ASSERT_NE STANDIN_OTHER_ASSERTION
#define ASSERT_LT STANDIN_OTHER_ASSERTION
#define ASSERT_LE STANDIN_OTHER_ASSERTION
#define ASSERT_GT STANDIN_OTHER_ASSERTION
#define ASSERT_GE STANDIN_OTHER_ASSERTION
#define ASSERT_NEAR STANDIN_OTHER_ASSERTION
#define ASSERT_STREQ STANDIN_OTHER_ASSERTION
#define ASSERT_FLOAT_EQ STANDIN_OTHER_ASSERTION
#define ASSERT_DOUBLE_EQ STANDIN_OTHER_ASSERTION
#define EXPECT_THAT(value, ...) STANDIN_OTHER_ASSERTION(value)
#define ASSERT_THAT EXPECT_THAT

#define EXPECT_NO_THROW(statement)                                                                 \
    statement;                                                                                     \
    ::testing::Message()
#define ASSERT_NO_THROW EXPECT_NO_THROW
#define EXPECT_NO_FATAL_FAILURE EXPECT_NO_THROW
#define ASSERT_NO_FATAL_FAILURE EXPECT_NO_THROW
#define SCOPED_TRACE(...) static_cast<void>(0)
#define SUCCEED() ::testing::Message()
#define ADD_FAILURE() ::testing::Message()
#define FAIL() return ::standin::unit_test::Leave() & ::testing::Message()
#define GTEST_SKIP FAIL
