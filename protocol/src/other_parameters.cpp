#include <regista/protocol/other_parameters.hpp>
#include <regista/protocol/sexp_reader.hpp>

namespace regista {
namespace {

constexpr std::string_view kOtherServerDefaults = R"text(
    (audio_cut_dist 50)(auto_mode 0)(back_passes 1)(ball_stuck_area 3)(ball_weight 0.2)(catch_probability 1)
    (ckick_margin 1)(clang_advice_win 1)(clang_define_win 1)(clang_del_win 1)(clang_info_win 1)(clang_mess_delay 50)
    (clang_mess_per_cycle 1)(clang_meta_win 1)(clang_rule_win 1)(clang_win_size 300)(coach 0)(coach_msg_file "")
    (coach_port 6001)(coach_w_referee 0)(connect_wait 300)(control_radius 2)(dash_power_rate 0.006)
    (dist_noise_rate 0.0125)(effort_init 1)(effort_min 0.6)(extra_stamina 50)(fixed_teamname_l "")
    (fixed_teamname_r "")(focus_dist_noise_rate 0.0125)(forbid_kick_off_offside 1)(foul_cycles 5)
    (foul_detect_probability 0.5)(free_kick_faults 1)(freeform_send_period 20)(freeform_wait_period 600)
    (fullstate_l 0)(fullstate_r 0)(game_log_compression 0)(game_log_dated 1)(game_log_dir "./")(game_log_fixed 0)
    (game_log_fixed_name "rcssserver")(game_log_version 6)(game_logging 1)(game_over_wait 100)(goal_width 14.02)
    (golden_goal 0)(hear_decay 1)(hear_inc 1)(hear_max 1)(illegal_defense_dist_x 16.5)(illegal_defense_duration 20)
    (illegal_defense_number 0)(illegal_defense_width 40.32)(inertia_moment 5)(keepaway 0)(keepaway_length 20)
    (keepaway_log_dated 1)(keepaway_log_dir "./")(keepaway_log_fixed 0)(keepaway_log_fixed_name "rcssserver")
    (keepaway_logging 1)(keepaway_start -1)(keepaway_width 20)(kick_off_wait 100)(kick_power_rate 0.027)
    (kick_rand 0.1)(kick_rand_factor_l 1)(kick_rand_factor_r 1)(kickable_margin 0.7)(land_dist_noise_rate 0.00125)
    (land_focus_dist_noise_rate 0.00125)(landmark_file "~/.rcssserver-landmark.xml")
    (log_date_format "%Y%m%d%H%M%S-")(log_times 0)(max_back_tackle_power 0)(max_catch_angle 90)(max_dash_angle 180)
    (max_goal_kicks 3)(max_monitors -1)(maxneckmoment 180)(min_catch_angle -90)(min_dash_angle -180)(minmoment -180)
    (minneckang -90)(minneckmoment -180)(minpower -100)(offside_active_area_size 2.5)(offside_kick_margin 9.15)
    (olcoach_port 6002)(old_coach_hear 0)(pen_before_setup_wait 10)(pen_coach_moves_players 1)
    (pen_max_extra_kicks 5)(pen_nr_kicks 5)(pen_random_winner 0)(pen_setup_wait 70)(player_decay 0.4)
    (player_size 0.3)(player_speed_max 1.05)(player_speed_max_min 0.75)(player_weight 60)(point_to_ban 5)
    (point_to_duration 20)(port 6000)(prand_factor_l 1)(prand_factor_r 1)(profile 0)(proper_goal_kicks 0)
    (record_messages 0)(recv_step 10)(red_card_probability 0)(say_coach_cnt_max 128)(say_coach_msg_size 128)
    (send_comms 0)(send_step 150)(send_vi_step 100)(sense_body_step 100)(slow_down_factor 1)
    (slowness_on_top_for_left_team 1)(slowness_on_top_for_right_team 1)(stamina_inc_max 45)(start_goal_l 0)
    (start_goal_r 0)(stopped_ball_vel 0.01)(synch_micro_sleep 1)(synch_offset 60)(tackle_back_dist 0)
    (team_actuator_noise 0)(team_l_start "")(team_r_start "")(text_log_compression 0)(text_log_dated 1)
    (text_log_dir "./")(text_log_fixed 0)(text_log_fixed_name "rcssserver")(text_logging 1)(use_offside 1)
    (verbose 0)(visible_angle 90)(wind_ang 0)(wind_dir 0)(wind_force 0)(wind_none 0)(wind_rand 0)(wind_random 0)
    (dist_noise_rate 0.0125)(focus_dist_noise_rate 0.0125)(land_dist_noise_rate 0.00125)
    (land_focus_dist_noise_rate 0.00125))text";

constexpr std::string_view kPlayerDefaults = R"text(
    (allow_mult_default_type 0)(catchable_area_l_stretch_max 1.3)(catchable_area_l_stretch_min 1)
    (dash_power_rate_delta_max 0)(dash_power_rate_delta_min 0)(effort_max_delta_factor -0.004)
    (effort_min_delta_factor -0.004)(extra_stamina_delta_max 50)(extra_stamina_delta_min 0)
    (foul_detect_probability_delta_factor 0)(inertia_moment_delta_factor 25)(kick_power_rate_delta_max 0)
    (kick_power_rate_delta_min 0)(kick_rand_delta_factor 1)(kickable_margin_delta_max 0.1)
    (kickable_margin_delta_min -0.1)(new_dash_power_rate_delta_max 0.0008)(new_dash_power_rate_delta_min -0.0012)
    (new_stamina_inc_max_delta_factor -6000)(player_decay_delta_max 0.1)(player_decay_delta_min -0.1)
    (player_size_delta_factor -100)(player_speed_max_delta_max 0)(player_speed_max_delta_min 0)(player_types 18)
    (pt_max 1)(random_seed -1)(stamina_inc_max_delta_factor 0))text";

constexpr std::string_view kOtherTypeDefaults = R"text(
    (unum_far_length 20)(unum_too_far_length 40)(team_far_length 125.096)(team_too_far_length 125.096)
    (player_max_observation_length 125.096)(ball_vel_far_length 20)(ball_vel_too_far_length 40)
    (ball_max_observation_length 125.096)(flag_chg_far_length 20)(flag_chg_too_far_length 40)
    (flag_max_observation_length 125.096))text";

ParameterTexts readTexts(std::string_view text) {
  ParameterTexts texts;
  SexpReader reader(text);
  while (reader.open()) {
    const std::string name(reader.word());
    const auto quoted = reader.quoted();
    texts[name] = {std::string(quoted ? *quoted : reader.word()), quoted.has_value()};
    reader.close();
  }
  return texts;
}

}  // namespace

OtherParameters::OtherParameters()
    : server(readTexts(kOtherServerDefaults)),
      player(readTexts(kPlayerDefaults)),
      type(readTexts(kOtherTypeDefaults)) {}

}  // namespace regista
