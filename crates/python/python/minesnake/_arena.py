"""The way in to the arena's environment, which imports PettingZoo only when it is called."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._arena_env import ArenaEnv


def arena_env(**options: Any) -> "ArenaEnv":
    """An `Arena` as a `ParallelEnv` of PettingZoo's, whose agents are the snakes' ids.

    An observation is `Arena.planes`, and the actions are up, right, down and left. Each info has
    `action_mask` and `won`. It takes the keywords of `Arena`, and `win_reward` (1), `loss_reward`
    (-1), `step_reward` (0), `max_episode_steps` and `render_mode`.
    """
    try:
        from ._arena_env import ArenaEnv
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError("arena_env needs PettingZoo: pip install pettingzoo") from error
    return ArenaEnv(**options)
