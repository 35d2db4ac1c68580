#include "app/cli/dispatch.h"
#include "app/explorer/launch.h"

int main(int argc, char** argv) {
  return ligar::cli::dispatch({argv + 1, argv + argc}, [argv](const ligar::LaunchRequest& request) {
    // The flags are ours and already read, so Qt gets only the program's name.
    return ligar::runExplorer(1, argv, request);
  });
}
