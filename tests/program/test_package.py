"""The library as another project takes it, the .deb, and the API reference."""

import re
import shutil
import subprocess
import unittest
from contextlib import closing
from http.client import HTTPConnection

from support import BUILD, PATIENCE, ROOT, ProgramTest

CONSUMER = """cmake_minimum_required(VERSION 3.22)
project(consumer CXX)
{}
file(GLOB sources *.cpp)
add_executable(consumer ${{sources}})
target_link_libraries(consumer PRIVATE tictactoe::tictactoe)
"""
NO_DEPENDENCIES = [
    f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON"
    for name in ("CLI11", "nlohmann_json", "Curses", "GTest", "benchmark")
]
LIBRARY = BUILD / "libtictactoe.a"


class Package(ProgramTest):
    """Compiling the library again would prove little more, so each test takes the one in BUILD."""

    def shell(self, *command):
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def configure(self, source, build, *flags):
        self.shell("cmake", "-S", source, "-B", build, "-G", "Ninja", *NO_DEPENDENCIES, *flags)

    def configure_consumer(self, how):
        """The first example of docs/library.md, with none of the program's dependencies."""
        (self.folder / "CMakeLists.txt").write_text(CONSUMER.format(how))
        example = re.search("```cpp\n(.*?)```", (ROOT / "docs/library.md").read_text(), re.S)
        (self.folder / "main.cpp").write_text(example[1])
        self.configure(".", "build", f"-DCMAKE_PREFIX_PATH={self.folder}/usr")

    def assert_example_runs(self):
        moves = re.findall("^([A-C][1-3]): .", self.shell("build/consumer"), re.M)
        self.assertCountEqual(moves, ["A2", "A3", "B1", "B3", "C1", "C2"])

    def test_install(self):
        self.shell("cmake", "--install", BUILD, "--prefix", self.folder / "usr")
        self.assertEqual(self.shell("usr/bin/tictactoe", "perft", "2"), "72\n")
        self.assertIn("flawless", self.shell("usr/bin/tictactoe", "check", "master"))
        self.assertTrue((self.folder / "usr/include/tictactoe/game.hpp").exists())
        self.assertTrue((self.folder / "usr/share/man/man6/tictactoe.6").exists())

    def test_find_package_with_the_headers_elsewhere_and_each_on_its_own(self):
        flags = ["-DTICTACTOE_PROGRAM=OFF", "-DCMAKE_INSTALL_INCLUDEDIR=headers/games"]
        self.configure(ROOT, "library", *flags)
        shutil.copy(LIBRARY, self.folder / "library")
        self.shell("cmake", "--install", "library", "--prefix", self.folder / "usr")
        self.assertFalse((self.folder / "usr/include").exists())
        for header in (ROOT / "include/tictactoe").iterdir():
            source = self.folder / f"{header.stem}.cpp"
            source.write_text(f"#include <tictactoe/{header.name}>\n")
        self.configure_consumer("find_package(tictactoe 1.0 REQUIRED)")
        self.shell("cmake", "--build", "build")
        self.assert_example_runs()

    def test_fetch_content(self):
        self.configure_consumer(
            f"include(FetchContent)\nFetchContent_Declare(tictactoe SOURCE_DIR {ROOT})\n"
            "FetchContent_MakeAvailable(tictactoe)"
        )
        # A dry run finds every source. One of them is compiled, and stands for all.
        self.shell("ninja", "-C", "build", "-n")
        source = "_deps/tictactoe-build/src/CMakeFiles/tictactoe.dir/arena/match.cpp.o"
        main = "CMakeFiles/consumer.dir/main.cpp.o"
        self.shell("ninja", "-C", "build", source, main)
        self.shell("c++", f"build/{main}", LIBRARY, "-pthread", "-o", "build/consumer")
        self.assert_example_runs()

    @unittest.skipUnless(shutil.which("apt-get"), "not a Debian system")
    def test_the_deb(self):
        self.shell("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder)
        deb = next(self.folder.glob("*.deb"))
        self.assertIn("libncursesw6", self.shell("dpkg-deb", "--field", deb, "Depends"))
        self.shell("lintian", "--fail-on", "error", deb)
        self.shell("dpkg-deb", "--extract", deb, ".")
        self.assertTrue((self.folder / "usr/share/man/man6/tictactoe.6.gz").exists())
        for folder in ("bin", "games"):
            self.assertEqual(self.shell(f"usr/{folder}/tictactoe", "perft", "2"), "72\n")
            self.assertIn("flawless", self.shell(f"usr/{folder}/tictactoe", "check", "master"))
        if (BUILD / "tictactoe-online").exists():
            self.assert_serves("usr/games/tictactoe")

    def assert_serves(self, program):
        """It must find its second executable, and the page if that was built."""
        command = [program, "serve", "--port", "0", "--data", "data"]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, cwd=self.folder, stdout=pipe, text=True) as server:
            try:
                port = re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1]
                with closing(HTTPConnection("127.0.0.1", int(port), PATIENCE)) as connection:
                    connection.request("GET", "/")
                    page = connection.getresponse().read()
            finally:
                server.terminate()
        self.assertEqual(b"tictactoe.js" in page, (ROOT / "build/web/index.html").exists())

    def test_the_reference_builds_without_warnings(self):
        self.shell("cmake", "--build", BUILD, "--target", "docs")
        self.assertIn("computer_play", (BUILD / "docs/html/classttt_1_1Board.html").read_text())
