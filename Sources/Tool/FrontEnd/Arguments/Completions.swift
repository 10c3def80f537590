import StillsReports

/// Completion scripts for shells, made from the tables of commands and options.
enum Completions: String, CaseIterable {
  case bash, zsh, fish

  init(shell: String) throws {
    guard let known = Completions(rawValue: shell) else {
      throw UsageError("There are completions for bash, zsh and fish, but not for '\(shell)'.")
    }
    self = known
  }

  var script: String {
    switch self {
    case .bash: Self.bashScript
    case .zsh: Self.zshScript
    case .fish: Self.fishScript
    }
  }

  private static var bashScript: String {
    let cases = Subcommand.allCases.map { command in
      let flags = (command.options.map(\.flag) + ["--help"]).joined(separator: " ")
      let words = command.followingWords.joined(separator: " ")
      return "    \(command.firstWord)) flags='\(flags)' words='\(words)' ;;"
    }
    return """
      _snapshot() {
        local current=${COMP_WORDS[COMP_CWORD]} flags= words=
        case ${COMP_WORDS[1]} in
      \(cases.joined(separator: "\n"))
        esac
        if [ "$COMP_CWORD" -eq 1 ]; then
          words='\(Subcommand.allCases.map(\.firstWord).joined(separator: " ")) --help --version'
        elif [[ $current == -* ]]; then
          words=$flags
        elif [ "$COMP_CWORD" -gt 2 ]; then
          words=
        fi
        COMPREPLY=($(compgen -W "$words" -- "$current"))
      }
      complete -o default -F _snapshot snapshot
      """
  }

  private static var zshScript: String {
    let commands = Subcommand.allCases.map { "\($0.firstWord):\($0.summary)".shellQuoted }
    let cases = Subcommand.allCases.map { command in
      let options = command.options.map { option in
        let value = ":\(option.placeholder):\(option.kind == .path ? "_files" : " ")"
        let repeats = option.kind == .list ? "*" : ""
        return "\(repeats)\(option.flag)[\(option.help)]\(option.kind == .flag ? "" : value)"
      }
      let words = command.followingWords.joined(separator: " ")
      let operands = (words.isEmpty ? [] : ["1:word:(\(words))"]) + ["*:path:_files"]
      let specifications = (options + operands).map(\.shellQuoted).joined(separator: " \\\n      ")
      return "    \(command.firstWord)) _arguments \(specifications) ;;"
    }
    return """
      #compdef snapshot
      _snapshot() {
        local -a commands=(
          \(commands.joined(separator: "\n    "))
        )
        if (( CURRENT == 2 )); then
          _describe command commands
          return
        fi
        shift words
        (( CURRENT-- ))
        case $words[1] in
      \(cases.joined(separator: "\n"))
        esac
      }
      if [[ $funcstack[1] == _snapshot ]]; then _snapshot "$@"; else compdef _snapshot snapshot; fi
      """
  }

  private static var fishScript: String {
    Subcommand.allCases.flatMap { command -> [String] in
      let inside = "complete -c snapshot -n '__fish_seen_subcommand_from \(command.firstWord)'"
      let name =
        "complete -c snapshot -f -n __fish_use_subcommand -a \(command.firstWord) "
        + "-d \(command.summary.shellQuoted)"
      let options = command.options.map { option in
        let value = option.kind == .flag ? "" : option.kind == .path ? " -r" : " -x"
        return "\(inside) -l \(option.name)\(value) -d \(option.help.shellQuoted)"
      }
      return [name] + command.followingWords.map { "\(inside) -f -a \($0)" } + options
    }.joined(separator: "\n")
  }
}

extension Subcommand {
  fileprivate var firstWord: String { String(rawValue.prefix { $0 != " " }) }

  fileprivate var followingWords: [String] {
    self == .completions
      ? Completions.allCases.map(\.rawValue)
      : rawValue.split(separator: " ").dropFirst().map(String.init)
  }
}
