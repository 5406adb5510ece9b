// The rules of a match. Fields have the server's own names and the defaults of rcssserver 19.
#pragma once

#include <array>

namespace regista {

struct ServerParams {
  double ball_size = 0.085;
  double ball_decay = 0.94;
  double ball_rand = 0.05;
  double ball_speed_max = 3;
  double ball_accel_max = 2.7;

  double player_rand = 0.1;
  double player_accel_max = 1;
  double min_dash_power = 0;
  double max_dash_power = 100;
  double dash_angle_step = 1;
  double side_dash_rate = 0.4;
  double back_dash_rate = 0.7;
  double maxpower = 100;
  double maxmoment = 180;
  double maxneckang = 90;

  double stamina_max = 8000;
  double stamina_capacity = 130600;
  double recover_init = 1;
  double recover_dec_thr = 0.3;
  double recover_dec = 0.002;
  double recover_min = 0.5;
  double effort_dec_thr = 0.3;
  double effort_dec = 0.005;
  double effort_inc_thr = 0.6;
  double effort_inc = 0.01;

  double tackle_dist = 2;
  double tackle_width = 1.25;
  double tackle_exponent = 6;
  double foul_exponent = 10;
  double tackle_power_rate = 0.027;
  double max_tackle_power = 100;
  double tackle_rand_factor = 2;
  int tackle_cycles = 10;

  double catchable_area_l = 1.2;
  double catchable_area_w = 1;
  int catch_ban_cycle = 5;
  int goalie_max_moves = 2;

  double visible_distance = 3;
  double quantize_step = 0.1;
  double quantize_step_l = 0.01;
  int say_msg_size = 10;

  int half_time = 300;  ///< Seconds, of ten cycles each.
  int nr_normal_halfs = 2;
  int extra_half_time = 100;  ///< Seconds.
  int nr_extra_halfs = 2;
  bool penalty_shoot_outs = true;
  int drop_ball_time = 100;
  double pen_dist_x = 42.5;
  double pen_max_goalie_dist_x = 14;
  int pen_ready_wait = 10;
  int pen_taken_wait = 150;
  bool pen_allow_mult_kicks = true;

  bool synch_mode = false;
  int simulator_step = 100;  ///< Milliseconds.
  int synch_see_offset = 0;  ///< Milliseconds.

  [[nodiscard]] int halfCycles() const { return half_time * 10; }
  [[nodiscard]] int extraHalfCycles() const { return extra_half_time * 10; }
  bool operator==(const ServerParams&) const = default;
};

struct PlayerType {
  double player_speed_max = 1.05;
  double stamina_inc_max = 45;
  double player_decay = 0.4;
  double inertia_moment = 5;
  double dash_power_rate = 0.006;
  double player_size = 0.3;
  double kickable_margin = 0.7;
  double kick_rand = 0.1;
  double extra_stamina = 50;
  double effort_max = 1;
  double effort_min = 0.6;
  double kick_power_rate = 0.027;
  double foul_detect_probability = 0.5;
  double catchable_area_l_stretch = 1;
  double dist_noise_rate = 0.0125;
  double focus_dist_noise_rate = 0.0125;
  double land_dist_noise_rate = 0.00125;
  double land_focus_dist_noise_rate = 0.00125;

  bool operator==(const PlayerType&) const = default;
};

inline constexpr int kPlayerTypeCount = 18;

/// All that the server tells a client when it joins.
struct Rules {
  ServerParams server;
  std::array<PlayerType, kPlayerTypeCount> types;
  int subs_max = 3;

  bool operator==(const Rules&) const = default;
};

}  // namespace regista
