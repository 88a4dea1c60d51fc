# shellcheck shell=bash
# ./dev package: the site, the npm package and the desktop archives, in build/packages/.

package_dir=$PWD/build/packages

# MinGW comes from apt.
can_build_for_windows() { has apt-get; }

build_npm_files() {
  build_site
  node web/tools/build-npm.ts
}

# npm calls this to install from a git address, but also after a plain install in the checkout.
prepare_for_npm() {
  [[ ${npm_command:-} =~ ^(install|ci)$ && ${INIT_CWD:-} -ef . ]] && return
  # npm hands its own settings down, and one such as --global would misdirect the build's npm.
  unset npm_config_global npm_config_omit npm_config_prefix npm_config_dry_run NODE_ENV
  build_npm_files >&2
}

# A tarball is built already, and npm warns of any package that names an install script.
pack_for_npm() {
  local staged=build/npm-staged
  rm -rf "$staged"
  mkdir -p "$staged/build"
  cp -r package.json README.md LICENSE dist "$staged"
  cp -r build/npm "$staged/build"
  (cd "$staged" && quietly npm pkg delete scripts devDependencies && quietly npm pack --pack-destination "$package_dir")
}

archive_packages() {
  local version
  version=$(node -p 'require("./package.json").version')
  rm -rf "$package_dir"
  mkdir -p "$package_dir"
  (cd dist && cmake -E tar cf "$package_dir/posterior-lab-$version-site.zip" --format=zip -- *)
  pack_for_npm
  quietly cpack --config build/native/CPackConfig.cmake -B build/native/cpack
  mv build/native/cpack/*.tar.gz "$package_dir"
  if can_build_for_windows; then
    quietly cpack --config build/windows/CPackConfig.cmake -B build/windows/cpack
    mv build/windows/cpack/*.zip "$package_dir"
  fi
  du -h "$package_dir"/*
}

run_package() {
  build_native posterior posterior-desktop
  if can_build_for_windows; then build_windows posterior posterior-desktop; fi
  build_npm_files
  archive_packages
}
