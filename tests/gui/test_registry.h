#pragma once

#include <QObject>
#include <memory>
#include <vector>

namespace ligar::test {

using TestFactory = std::unique_ptr<QObject> (*)();

std::vector<TestFactory>& registeredTests();

/// `const RegisterTest<MyTest> kMyTest;` in a file of this folder makes gui_tests run that class.
template <typename Test>
struct RegisterTest {
  RegisterTest() {
    registeredTests().push_back(
        []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); });
  }
};

}  // namespace ligar::test
